//! Text as editors save it, and back again in the same way.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Encoding {
    charset: &'static encoding_rs::Encoding,
    has_mark: bool,
}

impl Encoding {
    pub(crate) const PLAIN: Self = Self { charset: UTF_8, has_mark: false };

    /// What is not Unicode is taken for Windows Latin 1, which brings every byte back unchanged.
    pub(crate) fn decode(bytes: &[u8]) -> Option<(String, Self)> {
        let (charset, mark) =
            encoding_rs::Encoding::for_bom(bytes).unwrap_or_else(|| match bytes {
                // The file starts with an ASCII character, which has a zero byte in UTF-16.
                [0, 1..=255, ..] => (UTF_16BE, 0),
                [1..=255, 0, ..] => (UTF_16LE, 0),
                _ if str::from_utf8(bytes).is_ok() => (UTF_8, 0),
                _ => (WINDOWS_1252, 0),
            });
        let text = charset.decode_without_bom_handling_and_without_replacement(&bytes[mark..])?;
        let encoding = Self { charset, has_mark: mark > 0 };
        (!text.contains('\0')).then(|| (text.into_owned(), encoding))
    }

    pub(crate) fn encode(self, text: &str) -> Vec<u8> {
        let text = if self.has_mark { format!("\u{feff}{text}") } else { text.to_owned() };
        if self.charset == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.charset == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            self.charset.encode(&text).0.into_owned()
        }
    }
}
