//! What the news is about: keywords with bars, by period and section.

use super::Screen;
use crate::app::worker::Fault;
use crate::app::{App, Lead, Page, Role};
use crate::engine::Engine;
use crate::message;
use crate::model::{Command, Period, StoryFilter, Time, Trend};
use crate::settings::Direction;

const MOST_KEYWORDS: usize = 30;
const PERIODS: [Period; 3] = [Period::LastDay, Period::LastWeek, Period::Ever];

#[derive(Clone)]
pub struct Trends {
    period: Period,
    section: Option<String>,
    keywords: Vec<Trend>,
}

impl Trends {
    pub fn reloaded(self, engine: &Engine, now: Time) -> Result<Self, Fault> {
        Ok(Self { keywords: engine.trends(self.section.as_deref(), self.period, MOST_KEYWORDS, now)?, ..self })
    }

    pub fn page(&self, app: &App) -> Page {
        let mut page = Page::list(app, &Command::Trends.label());
        let period = match self.period {
            Period::LastDay | Period::Day(_) => message!("trends-day"),
            Period::LastWeek => message!("trends-week"),
            Period::Ever => message!("trends-ever"),
        };
        page.note(&period);
        let next_period = |app: &mut App, direction| {
            app.change_trends(|trends| trends.period = neighbour(&PERIODS, &trends.period, direction));
        };
        let row = page.add(Role::Setting, &message!("trends-period")).valued(&period).adjusts(next_period);
        row.opens(move |app| next_period(app, Direction::Forward));
        if !app.shelf.overview.sections.is_empty() {
            let next_section = |app: &mut App, direction| {
                let sections: Vec<_> =
                    [None].into_iter().chain(app.shelf.overview.sections.iter().cloned().map(Some)).collect();
                app.change_trends(|trends| trends.section = neighbour(&sections, &trends.section, direction));
            };
            let section =
                self.section.as_ref().map_or_else(|| message!("trends-all"), |name| message!("verbatim", text = name));
            let row = page.add(Role::Setting, &message!("section")).valued(&section).adjusts(next_section);
            row.opens(move |app| next_section(app, Direction::Forward));
        }
        page.start_here();
        self.add_keywords(&mut page);
        page
    }

    fn add_keywords(&self, page: &mut Page) {
        if self.keywords.is_empty() {
            page.add(Role::Text, &message!("trends-none")).led_by(Lead::Paragraph);
        }
        let most = self.keywords.iter().map(|trend| trend.articles).max().unwrap_or(1);
        for (index, Trend { keyword, articles, is_rising }) in self.keywords.iter().enumerate() {
            let count = if *is_rising {
                message!("trends-rising", count = *articles)
            } else {
                message!("trends-articles", count = *articles)
            };
            let row = page.name(Role::Item, keyword).valued(&count);
            (row.bar, row.position) = (Some(*articles as f32 / most as f32), Some((index, self.keywords.len())));
            let filter = StoryFilter {
                include_read: true,
                keyword: Some(keyword.clone()),
                section: self.section.clone(),
                ..StoryFilter::default()
            };
            row.opens(move |app| app.open_list(filter.clone()));
        }
    }
}

fn neighbour<T: Clone + PartialEq>(choices: &[T], current: &T, direction: Direction) -> T {
    choices[direction.beside(choices.iter().position(|choice| choice == current), choices.len())].clone()
}

impl App {
    /// The first count after a refresh can take seconds, so the keys stay live meanwhile.
    pub(in crate::app) fn open_trends(&mut self) {
        let (now, visit) = (self.now, self.visit().id);
        self.remark(&message!("trends-counting"));
        let count = move |engine: &mut Engine, _: &_| {
            let mut trends = Trends { period: Period::LastDay, section: None, keywords: Vec::new() };
            // After some days away, the shortest period that has any news is the one to see.
            for period in PERIODS {
                if trends.keywords.is_empty() {
                    trends = Trends { period, ..trends }.reloaded(engine, now)?;
                }
            }
            Ok(trends)
        };
        self.labour(count, move |app, result| match result {
            _ if app.visit().id != visit => {}
            Ok(trends) => {
                app.announcement.withdraw();
                app.open(Screen::Trends(trends));
            }
            Err(Fault(message)) => app.fail(&message),
        });
    }

    fn change_trends(&mut self, change: impl FnOnce(&mut Trends)) {
        let Screen::Trends(trends) = &self.visit().screen else { return };
        let (mut trends, now) = (trends.clone(), self.now);
        change(&mut trends);
        self.ask(move |engine| trends.reloaded(engine, now), |app, trends| *app.screen_mut() = Screen::Trends(trends));
    }
}
