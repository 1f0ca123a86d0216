//! Numbers and dates, so that "twelve" is "12" and "1,000" is «1 000».

use std::sync::LazyLock;

use foldhash::HashMap;

use super::{Part, Token, WordList};
use crate::text::tokens::WordKey;

/// "One" is left out, as it is more often a pronoun or an article.
const NUMBER_WORDS: &str = "2 two два две двух двум двое двоих hai; 3 three три трех трем трое троих ba;
    4 four четыре четырех четверо четверых bốn; 5 five пять пяти пятеро пятерых; 6 six шесть шести шестеро sáu;
    7 seven семь семеро bảy; 8 eight восемь восьми tám; 9 nine девять девяти; 10 ten десять десяти mười;
    11 eleven одиннадцать одиннадцати; 12 twelve двенадцать двенадцати; 15 fifteen пятнадцать;
    20 twenty двадцать двадцати; 30 thirty тридцать; 40 forty сорок; 50 fifty пятьдесят";

static MULTIPLIERS: WordList = WordList::new(
    "dozen hundred thousand million billion trillion percent cent
     десяток сотня тысяча тыс миллион млн миллиард млрд триллион трлн процент
     chục trăm nghìn ngàn triệu tỷ tỉ phần_trăm",
);

static ORDINALS: WordList =
    WordList::new("first second third last next первый второй третий последний следующий меньший");

static UNITS: WordList =
    WordList::new("usd eur euro aud vnd km kg cm mm m2 m3 ha mph км кг руб рубль доллар евро đồng tp");

static TIMES: WordList = WordList::new(
    "monday tuesday wednesday thursday friday saturday sunday january february april june july august september
     october november december jan feb aug sept oct nov dec today yesterday tomorrow tonight morning afternoon night
     minute hour day week weekend month year decade time a.m p.m o'clock noon midnight evening
     понедельник вторник четверг пятница суббота воскресенье среду январь февраль март апрель май мая июнь июль
     август сентябрь октябрь ноябрь декабрь сегодня вчера завтра накануне утро вечер ночь минута час день сутки неделя
     месяц год время раз мск конец
     ngày tháng năm tuần giờ phút sáng trưa chiều tối đêm hôm hôm_nay hôm_qua ngày_mai rạng_sáng thời_gian thời_điểm
     chủ_nhật thứ thứ_hai thứ_ba thứ_tư thứ_năm thứ_sáu thứ_bảy tuổi",
);

/// Gives each number its value as its term, and marks units and the words of time.
pub(super) fn tag(token: &mut Token) {
    static VALUES: LazyLock<HashMap<WordKey, WordKey>> = LazyLock::new(|| {
        let groups = NUMBER_WORDS.split(';').filter_map(|group| group.trim().split_once(' '));
        groups.flat_map(|(value, names)| names.split(' ').map(|name| (WordKey::of(name), WordKey::of(value)))).collect()
    });
    let part = token.part;
    if part == Part::Function && !token.is_capitalized() {
        return;
    }
    if token.text.starts_with(|first: char| first.is_ascii_digit()) {
        token.part = Part::Number;
        token.term = value(token.text);
    } else if token.text.len() > 1 && token.text.bytes().all(|letter| b"IVX".contains(&letter)) {
        (token.part, token.name) = (Part::Minor, None);
    } else if is_time(token) {
        (token.part, token.name) = (Part::Time, None);
    } else if (ORDINALS.has_form_of(token) && !token.is_name())
        || MULTIPLIERS.has_form_of(token)
        || UNITS.has_form_of(token)
    {
        (token.part, token.name) = (Part::Minor, None);
    } else if let Some(&value) = VALUES.get(&token.key).filter(|_| !token.is_name()) {
        (token.part, token.term) = (Part::Number, value);
    }
    token.school_part = (part != token.part && token.part != Part::Number).then_some(part);
}

impl Token<'_> {
    /// It is a number or a part of one, such as "million".
    pub fn is_numeral(&self) -> bool {
        static OTHERS: WordList = WordList::new(
            "one half twice thirteen fourteen sixteen seventeen eighteen nineteen sixty seventy eighty ninety
             один половина вдвое một năm chín mươi nửa",
        );
        self.part == Part::Number
            || ORDINALS.has_form_of(self)
            || MULTIPLIERS.has_form_of(self)
            || OTHERS.has_form_of(self)
    }
}

pub(super) fn is_time(token: &Token) -> bool {
    (TIMES.has_form_of(token) && token.text != "Times") || matches!(token.text, "March" | "May")
}

/// A separator before three digits groups thousands, and any other is a decimal point.
fn value(number: &str) -> WordKey {
    let end = number.find(|character: char| character.is_alphabetic() || character == '-').unwrap_or(number.len());
    let mut digits = String::new();
    for group in number[..end].split(|character: char| !character.is_ascii_digit()) {
        if !digits.is_empty() && group.len() != 3 {
            digits.push('.');
        }
        digits.push_str(group);
    }
    WordKey::of(&digits)
}
