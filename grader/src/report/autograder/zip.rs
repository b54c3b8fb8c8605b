//! A zip archive without compression. A zip library would slow every learner's first build.

use anyhow::{Context, Result};

const VERSION: u16 = 20;
const MADE_ON_UNIX: u16 = 3 << 8 | VERSION;
const UTF_8_NAMES: u16 = 1 << 11;
/// 1 January 1980, so that the same files give the same archive.
const DATE: u16 = 1 << 5 | 1;

/// A file that starts with `#!` is marked as executable.
pub fn archive(files: &[(String, Vec<u8>)]) -> Result<Vec<u8>> {
    let too_large = "the course is too large for a zip file. Choose fewer sections";
    let short = |number: usize| u16::try_from(number).context(too_large);
    let long = |number: usize| u32::try_from(number).context(too_large);
    let (mut archive, mut directory) = (Vec::new(), Vec::new());
    for (name, bytes) in files {
        let size = long(bytes.len())?;
        let header = [
            shorts(&[VERSION, UTF_8_NAMES, 0, 0, DATE]),
            longs(&[crc_32(bytes), size, size]),
            shorts(&[short(name.len())?, 0]),
        ]
        .concat();
        let mode = if bytes.starts_with(b"#!") {
            0o100_755
        } else {
            0o100_644
        };
        directory.extend(b"PK\x01\x02");
        directory.extend(shorts(&[MADE_ON_UNIX]));
        directory.extend(&header);
        directory.extend(shorts(&[0, 0, 0]));
        directory.extend(longs(&[mode << 16, long(archive.len())?]));
        directory.extend(name.as_bytes());
        archive.extend([b"PK\x03\x04", &header[..], name.as_bytes(), bytes].concat());
    }
    let count = short(files.len())?;
    let extent = longs(&[long(directory.len())?, long(archive.len())?]);
    archive.extend(directory);
    archive.extend(b"PK\x05\x06");
    archive.extend([shorts(&[0, 0, count, count]), extent, shorts(&[0])].concat());
    Ok(archive)
}

fn shorts(fields: &[u16]) -> Vec<u8> {
    fields
        .iter()
        .flat_map(|field| field.to_le_bytes())
        .collect()
}

fn longs(fields: &[u32]) -> Vec<u8> {
    fields
        .iter()
        .flat_map(|field| field.to_le_bytes())
        .collect()
}

fn crc_32(bytes: &[u8]) -> u32 {
    let mut crc = u32::MAX;
    for &byte in bytes {
        crc ^= u32::from(byte);
        for _ in 0..8 {
            crc = (crc >> 1) ^ ((crc & 1) * 0xedb8_8320);
        }
    }
    !crc
}
