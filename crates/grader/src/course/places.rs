//! Where things stand in an `exercise.toml`, so that a complaint about one can point at it.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;
use whittle_ir::{Source, Span};

use super::reading::{error_at, parse_toml};

/// The version of `exercise.toml` that this reads.
const FORMAT: u32 = 1;

#[derive(Debug, Deserialize)]
pub struct Places {
    pub chapter: Spanned<String>,
    pub hours: Spanned<f64>,
    #[serde(default)]
    pub prerequisites: Vec<Spanned<String>>,
    #[serde(default)]
    pub before: Vec<Spanned<String>>,
    #[serde(default)]
    pub needs: Vec<Spanned<String>>,
    pub facts: Option<Spanned<String>>,
    pub steps: Vec<StepPlaces>,
}

#[derive(Debug, Deserialize)]
pub struct StepPlaces {
    pub title: Spanned<String>,
    #[serde(default)]
    pub budgets: BTreeMap<Spanned<String>, IgnoredAny>,
}

/// This comes first, since a file of another format may have any keys at all.
pub fn require_format(source: &Source) -> Result<()> {
    #[derive(Deserialize)]
    struct Version {
        format: Spanned<u32>,
    }
    let Version { format } = parse_toml(source)?;
    if *format.get_ref() != FORMAT {
        return Err(error_at(
            source,
            place(&format),
            format!("this Whittle reads format {FORMAT}"),
        ));
    }
    Ok(())
}

pub fn place<T>(value: &Spanned<T>) -> Span {
    value.span().into()
}
