//! Random boards that were among the slowest of 600,000. A separate search with neither tracked
//! blocks nor strides gave the same answers.

use curling_core::{Board, Limit, Search};

use crate::route;

pub const BOARDS: [(&str, Option<usize>); 4] = [
    (
        "111311110111/111111101110/111111111111/112111110110/110111111111/111011101111/\
         111110101010/100111111001/111111110110/011111101111/101101111000/100110100110",
        Some(27),
    ),
    (
        "001310111101/100101111111/111101101111/101110011111/011111101111/011111111110/\
         110111101111/110211110110/110101111101/100111111111/111111111011/111101111111",
        Some(32),
    ),
    (
        "011011111110/011101111111/111111111113/001012111011/111110110111/011011111011/\
         111011010111/111111111111/111111111111/110110111010/111111111111/011111011111",
        None,
    ),
    (
        "000000001000/301010011000/110001010001/000001001000/000100000101/000000010010/\
         000100010100/100100000000/000010200100/000000100000/010000010010/001000001000",
        None,
    ),
];

#[test]
fn are_settled_within_half_a_million_positions() {
    for (text, throws) in BOARDS {
        let board: Board = text.parse().unwrap();
        let verdict = Search::new(&board, Limit::None).advance(500_000);
        assert_eq!(
            route(&board, &verdict).map(|route| route.len()),
            throws,
            "{board}"
        );
    }
}
