//! What was measured, and its table.

use std::fmt;
use std::fs;
use std::time::{Duration, Instant};

/// Work is repeated this often, or until it has taken [`PATIENCE`], and the median counts.
pub const REPEATS: usize = 9;
const PATIENCE: Duration = Duration::from_secs(2);

/// The cost of one piece of work.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub time: Option<Duration>,
    pub megabytes: Option<f64>,
}

/// Every cost, in the order of measuring.
#[derive(Default)]
pub struct Figures {
    /// The articles in the library that is being measured.
    pub size: usize,
    costs: Vec<(String, usize, Cost)>,
}

impl Cost {
    pub fn of(work: impl FnOnce()) -> Self {
        let start = Instant::now();
        work();
        Self { time: Some(start.elapsed()), megabytes: None }
    }

    pub fn median(measure: impl FnMut(usize) -> Self) -> Self {
        let start = Instant::now();
        let rounds = (0..REPEATS).take_while(|round| *round == 0 || start.elapsed() < PATIENCE);
        Self::median_of(rounds.map(measure).collect())
    }

    pub fn median_of(mut costs: Vec<Self>) -> Self {
        costs.sort_by_key(|cost| cost.time);
        costs[costs.len() / 2]
    }

    /// The most memory that a running process has held.
    pub fn peak_memory_of(process: u32) -> Self {
        Self::of_status(process, "VmHWM:")
    }

    /// What a running process holds now.
    pub fn memory_of(process: u32) -> Self {
        Self::of_status(process, "VmRSS:")
    }

    fn of_status(process: u32, field: &str) -> Self {
        let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
        Self::of_kibibytes(line.trim_end_matches("kB"))
    }

    pub fn of_kibibytes(number: &str) -> Self {
        Self { time: None, megabytes: Some(number.trim().parse::<f64>().unwrap() * 1024.0 / 1e6) }
    }

    pub fn milliseconds(self) -> Option<f64> {
        self.time.map(|time| time.as_secs_f64() * 1e3)
    }
}

impl Figures {
    pub fn add(&mut self, work: &str, cost: Cost) {
        eprintln!("{} articles, {work}: {cost}", self.size);
        self.costs.push((work.to_owned(), self.size, cost));
    }

    /// Empty if that was not measured.
    pub fn get(&self, work: &str, size: usize) -> Cost {
        self.costs.iter().find(|row| row.0 == work && row.1 == size).map_or_default(|row| row.2)
    }

    pub fn print(&self, sizes: &[usize]) {
        let print_row = |first: &str, cell: &dyn Fn(usize) -> String| {
            println!("| {first} | {} |", sizes.iter().copied().map(cell).collect::<Vec<_>>().join(" | "));
        };
        print_row("Work", &|size| format!("{size} articles"));
        print_row("---", &|_| "---".to_owned());
        for (work, ..) in self.costs.iter().filter(|row| row.1 == sizes[0]) {
            print_row(work, &|size| self.get(work, size).to_string());
        }
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let time = self.milliseconds().map(|milliseconds| match milliseconds {
            ..10.0 => format!("{milliseconds:.1} ms"),
            ..1000.0 => format!("{milliseconds:.0} ms"),
            _ => format!("{:.1} s", milliseconds / 1e3),
        });
        let memory = self.megabytes.map(|megabytes| format!("{megabytes:.0} MB"));
        formatter.write_str(&time.into_iter().chain(memory).collect::<Vec<_>>().join(", "))
    }
}
