//! The boards that every test file has. Most slips show only at one edge, or on the last throw, and
//! in one way. Random boards find them late, and say little about where they are.

use curling_core::Board;

use crate::grid::Grid;

/// A first answer of 2, which most mistakes get right, so that a program that always prints the
/// same number is not taken for one of them. Then the smallest boards with and without a route.
const OPENING: [&str; 3] = ["20131", "23", "213"];

/// Written for the right edge, and turned to face each of the four. The boards of a group stay
/// together, since the first leaves something in an array for the others to meet.
const FOR_EACH_SIDE: &[&[&str]] = &[
    // The goal is on the edge. On the next boards it is left over just past the edge, where an
    // index that wraps round meets their own goal. The stone gets there on its second step, and
    // then on its first.
    &["00000/00023/00000", "0010/3120/0010", "0001/3012/0001"],
    // The same with blocks. The stone leaves by the middle of the edge, and by each corner.
    &[
        "00001/00201/00031/00000",
        "1100/1200/1103",
        "1200/1100/1103",
        "1103/1100/1200",
    ],
    // The stone starts on the edge, and slides along it.
    &["0000/0002/0300/0001/0000"],
    // In a flat array, or one of exactly 20, the start of the next row lies past the end of a row.
    &["11000000000000000000/12000000000000000000/11000000000000000003"],
    &["00000000000000000001/00000000000000000012/30000000000000000001"],
    // A block in the last column of 20. Then the stone falls off the long sides in many places. On
    // one lie those blocks. By the other, memory often holds the board's size: 3 reads as the goal.
    &[
        "00000000000000000000/02000000000000000001/00000000000000000030/00111111111111111111",
        "00000000000000000000/00000000011111111102/30000000000000000000",
    ],
    // Wins on throws 10 and 11, with the edge beyond the goal.
    &["201111111113"],
    &["2011111111113"],
];

/// Winding routes that win on throw 10 and on throw 11, in each direction, with ice and with a
/// block beyond the goal. They have many branches, so they expose a faulty search too.
const WINDING: &[&str] = &[
    "000000/000130/110011/001111/102000/110010/100101/011101",
    "10211100/00100100/01010101/10101130/00000000",
    "0100011/0001000/0011211/0000000/0010100/0311110/1010110",
    "00110101/10110000/00200010/01000000/10111130/01000000",
    "010101/010010/011131/002110/100010/011101/001111",
    "011000/001010/100101/000310/001100/100210/000101/011001",
    "0000101/0101001/0100111/1100100/0100000/1312101/1100101",
    "00000/00100/10100/02010/11000/00110/01131/01000",
    "20011110/03111010/01010101/00010000/10110001/00010110",
    "011000/010110/010010/010100/011100/001300/100020",
    "1000000/1120110/0100111/0001001/0311101/0000100",
    "11111/10130/00110/00100/10111/10021/11010/01101",
    "100010/010030/101110/110021/110000/000101/101001/100001",
    "00000010/00111011/00110011/00010100/00030000/00012001",
    "001000/000101/010000/131111/011010/110010/012000/000101",
    "010001/103120/000001/011100/011010/111010/001011/011111",
];

/// Tunnels of 12 and 18 throws, which tell the limits apart. Then small boards that the known
/// mistakes need, to be exposed or to be told apart. The tests of `test_file` show if one is missing.
const FOR_THE_MISTAKES: &[&str] = &[
    "20111111111113",
    "20111111111111111113",
    "3120",
    "1023",
    "2013",
    "00/30/20",
    "312001",
    "102013",
    "310201",
    "010/100/201/010/130",
    "100/000/201/100/310/010",
    "0301/0000/0102/1000/0011",
    "0010/0110/1001/1102/3110/0010",
    "011011/101010/100100/102101/101310",
    "112011/100100/111010/001110/131110",
    "111010/111011/100001/010000/002000/130011",
    "000010/000100/312001/001000/000010/000100",
];

/// The stone has many blocks to break, and the goal is in a corner, where no route leads.
pub(super) const ENDLESS: &str = "3111111111/1101110111/1101111111/1101111111/1111011111/\
                                  1111120111/1110111111/1111111111/1111111111/1111111111";

pub(super) fn board(line: &str) -> Board {
    line.parse().expect("a probe is a valid board")
}

pub(super) fn opening() -> Vec<Board> {
    OPENING.map(board).to_vec()
}

pub(super) fn groups() -> Vec<Vec<Board>> {
    let mut groups = Vec::new();
    for lines in FOR_EACH_SIDE {
        let turns: Vec<[Board; 4]> = lines.iter().map(|line| facing_each_side(line)).collect();
        groups.extend((0..4).map(|side| turns.iter().map(|turn| turn[side].clone()).collect()));
    }
    let single = WINDING.iter().chain(FOR_THE_MISTAKES);
    groups.extend(single.map(|line| vec![board(line)]));
    groups
}

fn facing_each_side(line: &str) -> [Board; 4] {
    let right = Grid::of(&board(line));
    let left = right.clone().turned();
    let (down, up) = (right.clone().transposed(), left.clone().transposed());
    [right, left, down, up].map(|grid| {
        // The judge has no board of one column.
        let grid = grid.resized(grid.width.max(2), grid.height);
        grid.board().expect("a probe fits the judge's limits")
    })
}
