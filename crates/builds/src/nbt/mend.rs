//! Java Edition can save half of an emoji, and other programs worse. `fastnbt` would refuse the
//! whole file for one such string, so each is mended first.

use crate::limits::DEPTH;

/// Puts `?` for each byte that is not text. Any other flaw is left for the parser to name.
pub(crate) fn mend_strings(nbt: &mut [u8]) {
    Skimmer { rest: nbt }.named_tag(0);
}

struct Skimmer<'a> {
    rest: &'a mut [u8],
}

impl<'a> Skimmer<'a> {
    fn take(&mut self, bytes: usize) -> Option<&'a mut [u8]> {
        self.rest.split_off_mut(..bytes)
    }

    /// Big-endian, and read as unsigned.
    fn number(&mut self, bytes: usize) -> Option<usize> {
        Some(self.take(bytes)?.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    /// Gives false at the end of a compound.
    fn named_tag(&mut self, depth: usize) -> Option<bool> {
        let kind = self.number(1)?;
        if kind != 0 {
            self.string()?;
            self.payload(kind, depth)?;
        }
        Some(kind != 0)
    }

    fn payload(&mut self, kind: usize, depth: usize) -> Option<()> {
        match kind {
            _ if depth > DEPTH => return None,
            1..=6 => drop(self.take([1, 2, 4, 8, 4, 8][kind - 1])?),
            7 => self.array(1)?,
            8 => self.string()?,
            9 => {
                let (kind, length) = (self.number(1)?, self.number(4)?);
                (0..length).try_for_each(|_| self.payload(kind, depth + 1))?;
            }
            10 => while self.named_tag(depth + 1)? {},
            11 => self.array(4)?,
            12 => self.array(8)?,
            _ => return None,
        }
        Some(())
    }

    fn array(&mut self, width: usize) -> Option<()> {
        let length = self.number(4)?;
        self.take(length.checked_mul(width)?).map(drop)
    }

    fn string(&mut self) -> Option<()> {
        let length = self.number(2)?;
        let mut text = self.take(length)?;
        if !text.is_ascii() && cesu8::from_java_cesu8(text).is_err() {
            while let Err(flaw) = str::from_utf8(text) {
                text = &mut text[flaw.valid_up_to()..];
                text[0] = b'?';
            }
        }
        Some(())
    }
}
