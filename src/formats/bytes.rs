//! Reads a binary file in order. It allocates nothing, so a false length in the file does no harm.

use super::FormatError;
use crate::i18n::gettext_f;

#[derive(Debug, Clone, Copy)]
pub(super) struct ByteReader<'a> {
    rest: &'a [u8],
    offset: usize,
}

impl<'a> ByteReader<'a> {
    pub(super) fn new(file: &'a [u8]) -> Self {
        Self { rest: file, offset: 0 }
    }

    pub(super) fn rest(self) -> &'a [u8] {
        self.rest
    }

    pub(super) fn take(&mut self, length: usize) -> Result<&'a [u8], FormatError> {
        let cut_short = || {
            FormatError(gettext_f(
                "it is cut short after byte {offset}",
                &[("offset", &(self.offset + self.rest.len()))],
            ))
        };
        let (taken, rest) = self.rest.split_at_checked(length).ok_or_else(cut_short)?;
        *self = Self { rest, offset: self.offset + length };
        Ok(taken)
    }

    /// The next `length` bytes, to be stepped through by themselves.
    pub(super) fn section(&mut self, length: u32) -> Result<Self, FormatError> {
        let offset = self.offset;
        Ok(Self { rest: self.take(length as usize)?, offset })
    }

    /// An unsigned number of up to four bytes, the highest first.
    pub(super) fn number(&mut self, length: usize) -> Result<u32, FormatError> {
        Ok(self.take(length)?.iter().fold(0, |number, &byte| number << 8 | u32::from(byte)))
    }

    pub(super) fn byte(&mut self) -> Result<u8, FormatError> {
        Ok(self.take(1)?[0])
    }

    pub(super) fn signed(&mut self) -> Result<i32, FormatError> {
        Ok((self.number(2)? as i16).into())
    }

    /// Bytes that come after their own length, which takes `length_bytes`.
    pub(super) fn counted(&mut self, length_bytes: usize) -> Result<&'a [u8], FormatError> {
        let length = self.number(length_bytes)?;
        self.take(length as usize)
    }

    /// Bytes up to a zero.
    pub(super) fn terminated(&mut self) -> Result<&'a [u8], FormatError> {
        let length = self.rest.iter().position(|&byte| byte == 0).unwrap_or(self.rest.len());
        Ok(&self.take(length + 1)?[..length])
    }

    /// The error for a value that has just been read, and that the format does not allow.
    pub(super) fn unknown(self, value: impl Into<u32>) -> FormatError {
        FormatError(gettext_f(
            "byte {offset} has the unknown value {value}",
            &[("offset", &self.offset), ("value", &value.into())],
        ))
    }
}
