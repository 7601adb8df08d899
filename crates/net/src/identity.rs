//! Who a player or a server is: a key of their own making.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::{fmt, str};

use rcgen::{CertificateParams, KeyPair, PKCS_ED25519};
use ring::{digest, hmac};
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::server::ParsedCertificate;
use tempfile::NamedTempFile;

/// Far more than a key takes.
const LONGEST_FILE: u64 = 16 << 10;

/// The SHA-256 of a public key. It prints short for people, and whole with `{:x}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(pub [u8; 32]);

impl Fingerprint {
    pub(crate) fn of(certificate: &CertificateDer<'_>) -> Option<Self> {
        let key = ParsedCertificate::try_from(certificate).ok()?.subject_public_key_info();
        Some(Self(sha256(&key)))
    }

    /// The inverse of `{:x}`, in either case.
    pub(crate) fn from_hex(text: &str) -> Option<Self> {
        let digits: Vec<_> = text.chars().map(|digit| digit.to_digit(16)).collect::<Option<_>>()?;
        let (pairs, []) = digits.as_chunks() else { return None };
        let bytes: Vec<_> = pairs.iter().map(|[high, low]| (high << 4 | low) as u8).collect();
        bytes.try_into().ok().map(Self)
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups = self.0.chunks(2).take(6).map(|pair| format!("{:02x}{:02x}", pair[0], pair[1]));
        out.write_str(&groups.collect::<Vec<_>>().join("-"))
    }
}

impl fmt::LowerHex for Fingerprint {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(out, "{byte:02x}"))
    }
}

pub(crate) fn sha256(bytes: &[u8]) -> [u8; 32] {
    digest::digest(&digest::SHA256, bytes).as_ref().try_into().expect("SHA-256 is 32 bytes")
}

#[derive(Debug, thiserror::Error)]
pub enum IdentityError {
    #[error("cannot read the key {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("cannot make the key {}: {cause}", path.display())]
    Unwritable { path: PathBuf, cause: io::Error },
    #[error(
        "the key {} is damaged. Put back a copy of it, or delete it to get a new key, which \
         nobody will recognise",
        .0.display()
    )]
    Damaged(PathBuf),
}

#[derive(Clone)]
pub struct Identity {
    /// As PKCS #8.
    key: Vec<u8>,
    certificate: CertificateDer<'static>,
    fingerprint: Fingerprint,
}

impl Identity {
    /// One that is kept nowhere.
    pub fn fresh() -> Self {
        Self::with_key(&new_key()).expect("a new key can sign")
    }

    /// Reads the key at `path`, or makes one there that only its owner can read.
    pub fn load_or_make(path: &Path) -> Result<Self, IdentityError> {
        let bytes = match read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                make(path)
                    .map_err(|cause| IdentityError::Unwritable { path: path.into(), cause })?;
                read(path)
            }
            read => read,
        };
        let bytes =
            bytes.map_err(|cause| IdentityError::Unreadable { path: path.into(), cause })?;
        let key = str::from_utf8(&bytes).ok().and_then(|text| KeyPair::from_pem(text).ok());
        key.as_ref().and_then(Self::with_key).ok_or_else(|| IdentityError::Damaged(path.into()))
    }

    pub fn fingerprint(&self) -> Fingerprint {
        self.fingerprint
    }

    fn with_key(key: &KeyPair) -> Option<Self> {
        let certificate = CertificateParams::default().self_signed(key).ok()?.der().clone();
        let fingerprint = Fingerprint::of(&certificate)?;
        Some(Self { key: key.serialize_der(), certificate, fingerprint })
    }

    pub(crate) fn credentials(&self) -> (Vec<CertificateDer<'static>>, PrivateKeyDer<'static>) {
        (vec![self.certificate.clone()], PrivateKeyDer::Pkcs8(self.key.clone().into()))
    }

    /// The same in every run, and of no help in finding the key.
    pub(crate) fn secret(&self, purpose: &str) -> hmac::Tag {
        hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, &self.key), purpose.as_bytes())
    }
}

impl fmt::Debug for Identity {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Identity({})", self.fingerprint)
    }
}

fn new_key() -> KeyPair {
    KeyPair::generate_for(&PKCS_ED25519).expect("the system has random numbers")
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(LONGEST_FILE).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// If two race, the first key stays and both read it.
fn make(path: &Path) -> io::Result<()> {
    match draft_beside(path, &new_key().serialize_pem())?.persist_noclobber(path) {
        Err(failure) if failure.error.kind() != ErrorKind::AlreadyExists => Err(failure.error),
        _ => Ok(()),
    }
}

/// A whole file that only its owner can read, ready to be moved to `path`.
pub(crate) fn draft_beside(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().ok_or(ErrorKind::InvalidInput)?;
    fs::create_dir_all(folder)?;
    let mut draft = NamedTempFile::new_in(folder)?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    Ok(draft)
}
