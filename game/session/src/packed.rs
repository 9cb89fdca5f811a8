//! Bytes as short text inside JSON: deflated, and in Base64. Saves and the network hold a raid this way.

use base64::prelude::{Engine, BASE64_STANDARD};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};

/// `level` goes from 1, the fastest, to 10, the smallest.
pub(crate) fn pack(bytes: &[u8], level: u8) -> String {
    BASE64_STANDARD.encode(compress_to_vec_zlib(bytes, level))
}

/// `None` if the text is damaged, or holds more than `max_bytes`.
pub(crate) fn unpack(text: &str, max_bytes: usize) -> Option<Vec<u8>> {
    decompress_to_vec_zlib_with_limit(&BASE64_STANDARD.decode(text).ok()?, max_bytes).ok()
}
