//! Adds the games of an exported file to the archive.

use super::archive::{Archive, MOST_VERSIONS, SaveOutcome};
use super::records::{Record, read_file};
use super::versions::grouped;
use crate::labs::mastermind::errors::GamesFileError;
use std::collections::BTreeSet;

/// What became of the games in a file.
pub struct ImportReport {
    pub added: u32,
    pub already_here: u32,
    pub damaged: u32,
    /// Storage would not take these.
    pub unsaved: u32,
    /// These had `most_versions` already.
    pub past_limit: u32,
    pub most_versions: u32,
    /// The versions of each of the file's games that now has several.
    pub diverged: Vec<Vec<Record>>,
}

impl ImportReport {
    /// Whether every game in the file is now stored.
    pub fn is_whole(&self) -> bool {
        self.damaged + self.unsaved + self.past_limit == 0
    }
}

pub(super) fn import_games(archive: &Archive, text: &str) -> Result<ImportReport, GamesFileError> {
    let games = read_file(text)?;
    let damaged = games.iter().filter(|game| game.is_none()).count() as u32;
    let ids: BTreeSet<_> = games.iter().flatten().map(|record| record.game.id()).collect();
    let outcomes = archive.add(games.into_iter().flatten());
    let count =
        |wanted: SaveOutcome| outcomes.iter().filter(|&&outcome| outcome == wanted).count() as u32;

    let records = archive.records();
    let mut diverged = Vec::new();
    for versions in grouped(&records) {
        if versions.len() > 1 && ids.contains(&versions[0].game.id()) {
            diverged.push(versions.into_iter().cloned().collect());
        }
    }
    Ok(ImportReport {
        added: count(SaveOutcome::Saved),
        already_here: count(SaveOutcome::Known),
        damaged,
        unsaved: count(SaveOutcome::UntilClosed),
        past_limit: count(SaveOutcome::TooMany),
        most_versions: MOST_VERSIONS,
        diverged,
    })
}
