//! From the command line to settings, reading `@FILE` and `-` on the way.

use clap::ArgMatches;
use plyground_core::base::text::Quoted;
use plyground_engine::{InputError, MOST_MEGABYTES, Settings};
use std::io::{self, Read};

pub fn settings(matches: &ArgMatches) -> Result<Settings, InputError> {
    let mut settings = Settings::default();
    for key in matches.ids().map(|id| id.as_str()) {
        let values = matches.get_raw(key).into_iter().flatten();
        let values = values.map(|value| value.to_string_lossy());
        let texts = values.map(|value| match text_of_setting(key, &value) {
            // A list may be empty. Anything else would take its default in silence.
            Ok(text)
                if text != value && text.trim().is_empty() && !["rows", "holes"].contains(&key) =>
            {
                Err(format!("{} is empty.", Quoted::from(&*value)))
            }
            text => text,
        });
        let texts =
            texts.collect::<Result<Vec<_>, _>>().map_err(|why| InputError::new(key, why))?;
        // Words that the shell split are joined again. A file's lines stay lines, and keep their
        // indentation, which is part of a drawn pattern or an outline.
        let text = texts.join(" ");
        let text = text.trim_end();
        settings.set(key, if text.contains(['\n', '\r']) { text } else { text.trim_start() });
    }
    Ok(settings)
}

fn text_of_setting(key: &str, argument: &str) -> Result<String, String> {
    let names_an_output = crate::output::KEYS.contains(&key);
    if names_an_output { Ok(argument.to_owned()) } else { text_of(argument) }
}

pub fn text_of(argument: &str) -> Result<String, String> {
    let (source, text) = match argument.strip_prefix('@') {
        Some(path) => (Quoted::from(path).to_string(), std::fs::File::open(path).and_then(read)),
        None if argument == "-" => ("Standard input".to_owned(), read(io::stdin())),
        None => return Ok(argument.to_owned()),
    };
    text.map(|text| text + "\n").map_err(|error| format!("{source} cannot be read: {error}."))
}

fn read(source: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    if source.take((MOST_MEGABYTES << 20) + 1).read_to_end(&mut bytes)? as u64
        > MOST_MEGABYTES << 20
    {
        return Err(io::Error::other(format!("it is past the limit of {MOST_MEGABYTES} MB")));
    }
    // This follows a byte order mark, as the page's `FileReader` does: PowerShell writes UTF-16.
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.into_owned())
}
