//! Text as editors save it, and back again in the same way.

use std::borrow::Cow;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

#[derive(Clone, Copy, Debug)]
pub struct Encoding {
    charset: &'static encoding_rs::Encoding,
    /// In bytes, of the byte-order mark.
    mark: usize,
}

impl Encoding {
    pub const PLAIN: Self = Self { charset: UTF_8, mark: 0 };

    /// What is not Unicode is taken for Windows Latin 1, which brings every byte back unchanged.
    pub fn of(bytes: &[u8]) -> Self {
        let (charset, mark) =
            encoding_rs::Encoding::for_bom(bytes).unwrap_or_else(|| match bytes {
                // Our formats start with an ASCII character, which has a zero byte in UTF-16.
                [0, 1..=255, ..] => (UTF_16BE, 0),
                [1..=255, 0, ..] => (UTF_16LE, 0),
                _ if str::from_utf8(bytes).is_ok() => (UTF_8, 0),
                _ => (WINDOWS_1252, 0),
            });
        Self { charset, mark }
    }

    /// `None` if the bytes are malformed.
    pub fn decode(self, bytes: &[u8]) -> Option<Cow<'_, str>> {
        self.charset.decode_without_bom_handling_and_without_replacement(&bytes[self.mark..])
    }

    /// With a replacement character for what is malformed.
    pub fn decode_lossy(self, bytes: &[u8]) -> Cow<'_, str> {
        self.charset.decode_without_bom_handling(&bytes[self.mark..]).0
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        let text = if self.mark > 0 { format!("\u{feff}{text}") } else { text.to_owned() };
        if self.charset == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.charset == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            self.charset.encode(&text).0.into_owned()
        }
    }
}
