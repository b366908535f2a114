//! Takes a file out of its gzip or zip wrapping, as a stream.

use std::io::{BufReader, Cursor, Read, Seek, SeekFrom};

use flate2::bufread::MultiGzDecoder;
use zip::ZipArchive;

use super::{InputError, Text, Workbook, workbook};
use crate::model::limits;

const GZIP: &[u8] = b"\x1f\x8b";
const ZIP: &[u8] = b"PK\x03\x04";
const EMPTY_ZIP: &[u8] = b"PK\x05\x06";
const MOST_WRAPPINGS: usize = 3;
/// Reads from a browser's file cost a fixed time each, so they must be few.
const WINDOW: usize = 4 << 20;

/// How files that people drop by mistake begin, and what to tell them.
const OTHER_FILES: &[(&[u8], &str)] = &[
    (b"\x89PNG", PICTURE),
    (b"\xff\xd8\xff", PICTURE),
    (b"GIF87a", PICTURE),
    (b"GIF89a", PICTURE),
    (b"II*\0", PICTURE),
    (b"MM\0*", PICTURE),
    (b"%PDF", "This is a PDF. Copy its table into a spreadsheet, or look for the same table as .xlsx or text."),
    (b"{\\rtf", "This is a rich-text document. Save it as plain text."),
    (b"BZh91", OTHER_PACKING),
    (b"\xfd7zXZ", OTHER_PACKING),
    (b"7z\xbc\xaf", OTHER_PACKING),
    (b"Rar!\x1a", OTHER_PACKING),
    (b"\x28\xb5\x2f\xfd", OTHER_PACKING),
];
const PICTURE: &str = "This is a picture, not a table. Add a text file or workbook with one pair of proteins per row.";
const OTHER_PACKING: &str = "Only gzip and zip archives can be opened. Unpack this one, and add the file inside it.";

pub enum Unpacked<'a> {
    Text(Text<'a>),
    Workbook(Box<Workbook>),
}

/// Whether a file that begins so is gzipped or zipped, as workbooks are too.
pub fn is_compressed(start: &[u8]) -> bool {
    start.starts_with(GZIP) || start.starts_with(ZIP)
}

/// Hands `use_content` the content, and the files of a zip archive with whether each is the one taken.
pub async fn unpack<T, E: From<InputError>>(
    mut bytes: impl Read + Seek,
    member: Option<&str>,
    use_content: impl AsyncFnOnce(Unpacked, Vec<(String, bool)>) -> Result<T, E>,
) -> Result<T, E> {
    let size = bytes.seek(SeekFrom::End(0)).map_err(InputError::from)?;
    limits::TEXT_BYTES.check(size).map_err(InputError::from)?;
    bytes.rewind().map_err(InputError::from)?;
    let mut bytes = BufReader::with_capacity(1 << 16, bytes);
    let start = start_of(&mut bytes)?;
    bytes.rewind().map_err(InputError::from)?;
    if !start.starts_with(ZIP) && !start.starts_with(EMPTY_ZIP) {
        return use_content(unwrap(Box::new(bytes), 0)?, Vec::new()).await;
    }
    let mut archive = ZipArchive::new(&mut bytes).map_err(InputError::damaged)?;
    if workbook::is_workbook(&archive) {
        drop(archive);
        bytes.rewind().map_err(InputError::from)?;
        return use_content(unwrap(Box::new(bytes), 0)?, Vec::new()).await;
    }
    let members = members_of(&archive)?;
    let (index, chosen) = choose(&members, member)?;
    let listed = members.iter().map(|(_, name)| (name.clone(), name == chosen)).collect();
    let file = archive.by_index(*index).map_err(|cause| {
        InputError::Unsupported(format!("This archive cannot be opened ({cause}). Unpack it, and add the file inside."))
    })?;
    limits::TEXT_BYTES.check(file.size()).map_err(InputError::from)?;
    use_content(unwrap(Box::new(file), 1)?, listed).await
}

fn start_of(bytes: &mut impl Read) -> Result<Vec<u8>, InputError> {
    let mut start = Vec::new();
    bytes.take(512).read_to_end(&mut start)?;
    Ok(start)
}

/// The position and name of each file, without folders and the hidden files that macOS adds.
fn members_of(archive: &ZipArchive<impl Read + Seek>) -> Result<Vec<(usize, String)>, InputError> {
    let is_hidden = |name: &str| name.rsplit('/').next().is_some_and(|own| own.is_empty() || own.starts_with('.'));
    let names = archive.file_names().enumerate().filter_map(|(index, name)| Some((index, name.ok()?.into_owned())));
    let members: Vec<(usize, String)> = names.filter(|(_, name)| !is_hidden(name)).collect();
    if members.iter().any(|(_, name)| name == "word/document.xml") {
        return Err(InputError::Unsupported("This is a Word document. Copy its table into a spreadsheet.".to_owned()));
    }
    Ok(members)
}

fn choose<'a>(members: &'a [(usize, String)], wanted: Option<&str>) -> Result<&'a (usize, String), InputError> {
    let is_about_the_rest = |name: &str| ["readme", "license"].iter().any(|word| name.to_lowercase().contains(word));
    let mut fitting = members.iter().filter(|(_, name)| match wanted {
        Some(wanted) => name == wanted,
        None => members.len() == 1 || !is_about_the_rest(name),
    });
    match (fitting.next(), fitting.next()) {
        (Some(only), None) => Ok(only),
        _ if members.is_empty() => Err(InputError::Unsupported("This archive holds no files.".to_owned())),
        _ => Err(InputError::WhichMember(members.iter().map(|(_, name)| name.clone()).collect())),
    }
}

fn unwrap<'a>(mut stream: Box<dyn Read + 'a>, wrappings: usize) -> Result<Unpacked<'a>, InputError> {
    let start = start_of(&mut stream)?;
    let other = OTHER_FILES.iter().find(|(magic, _)| start.starts_with(magic)).map(|(_, message)| *message);
    let is_tar = start.get(257..262) == Some(b"ustar") && start.contains(&0);
    if let Some(message) = other.or((is_tar || wrappings > MOST_WRAPPINGS).then_some(OTHER_PACKING)) {
        return Err(InputError::Unsupported(message.to_owned()));
    }
    let (is_gzip, is_workbook) = (start.starts_with(GZIP), start.starts_with(ZIP) || start.starts_with(workbook::XLS));
    let stream = Cursor::new(start).chain(stream);
    if is_gzip {
        unwrap(Box::new(MultiGzDecoder::new(BufReader::with_capacity(WINDOW, stream))), wrappings + 1)
    } else if is_workbook {
        Ok(Unpacked::Workbook(Box::new(Workbook::open(stream)?)))
    } else {
        Ok(Unpacked::Text(Text::new(stream)?))
    }
}
