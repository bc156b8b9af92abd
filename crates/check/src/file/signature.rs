//! The last boards of a test file are random ones whose answers spell its seed. So a right output
//! says which file it is for.

use std::ops::RangeInclusive;

use super::wants::Want;

/// One board for each digit. Twelve digits of base 7 hold 32 bits.
const SIZES: [(usize, usize); 12] = [
    (20, 20),
    (19, 19),
    (20, 8),
    (9, 20),
    (14, 13),
    (6, 17),
    (16, 6),
    (10, 10),
    (7, 12),
    (11, 7),
    (8, 8),
    (20, 20),
];
/// The answers that stand for the digits.
const DIGITS: RangeInclusive<i64> = 3..=9;
const BASE: i64 = 7;
/// Gives a small seed varied digits. Their product is 1 in 32 bits, so the second undoes the first.
const SCRAMBLE: u32 = 0x9e37_79b9;
const UNSCRAMBLE: u32 = 0x144c_bc89;

pub(super) fn wants(seed: u64) -> Vec<Want> {
    let mut rest = i64::from((!seed as u32).wrapping_mul(SCRAMBLE));
    let digits = SIZES.map(|(width, height)| {
        let throws = (DIGITS.start() + rest % BASE) as usize;
        rest /= BASE;
        Want::Winding {
            throws,
            width,
            height,
        }
    });
    digits.to_vec()
}

/// The seed that these answers spell, if any. Only that seed's file can confirm it.
///
/// ```
/// use curling_check::{right_answer, signed_seed, test_file};
///
/// let answers: Vec<i64> = test_file(77).iter().map(right_answer).collect();
/// assert_eq!(signed_seed(&answers), Some(77));
/// ```
pub fn signed_seed(answers: &[i64]) -> Option<u32> {
    let last = &answers[answers.len().checked_sub(SIZES.len())?..];
    let number = last.iter().try_rfold(0, |number, answer| {
        (DIGITS.contains(answer)).then(|| number * BASE + answer - DIGITS.start())
    })?;
    Some(!u32::try_from(number).ok()?.wrapping_mul(UNSCRAMBLE))
}
