//! A story told in its sources' own sentences.

mod asides;
mod best_article;
mod coverage;
mod digest;
mod figures;
mod flaws;
mod headline;
mod line;
mod merit;
mod novelty;
mod report;
mod selection;

pub use coverage::FEATURES;
pub use digest::Digest;
pub use headline::clearest_headline;
pub use report::{Budget, Report};
