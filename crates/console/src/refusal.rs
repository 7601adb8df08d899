//! Why a line cannot be carried out.

use scree_blocks::NameError;

/// Prints as a sentence that names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Refusal(pub String);

impl Refusal {
    pub(crate) fn into_sentence(mut self) -> String {
        self.0[..1].make_ascii_uppercase();
        self.0
    }
}

impl From<NameError> for Refusal {
    fn from(error: NameError) -> Self {
        Self(error.to_string())
    }
}

/// Returns a [`Refusal`], worded as by `format!`.
macro_rules! refuse {
    ($($cause:tt)*) => { return Err($crate::refusal::Refusal(format!($($cause)*))) };
}
pub(crate) use refuse;
