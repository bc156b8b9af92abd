//! The reader's codes against the docs and the translations, which the packaged core crate lacks.

use curling_core::{Board, ParseError};

#[test]
fn every_code_is_documented_and_its_translations_use_its_values() {
    let long_line = "a".repeat(70_000);
    let texts = [
        "",
        "23\n23",
        "\0",
        &long_line,
        "65 1",
        "0 x 3",
        "243",
        "2,,3,0",
        "2,0;3",
        "20/3",
        "2 3\n201\n003",
        "2 1",
        "2 1\n3 2\n5",
        "0 0\n2 1",
        "[[2,3]",
        "[2,0,3]",
        "03",
        "02",
        "223",
        "233",
    ];
    let errors = texts.map(|text| text.parse::<Board>().unwrap_err());
    // Each code stands in quotes.
    for code in ParseError::CODES_IN_TYPESCRIPT
        .split('"')
        .skip(1)
        .step_by(2)
    {
        let example = errors.iter().find(|error| error.code() == code);
        let example = example.expect("a code has no example");
        let docs = include_str!("../../../docs/formats.md");
        assert!(
            docs.contains(&format!("| `{code}` |")),
            "{code} is not documented"
        );

        let translations = include_str!("../../../www/ui/errors.ts");
        let (_, rest) = translations.split_once(&format!("\"{code}\": [")).unwrap();
        let (pair, _) = rest.split_once("],").unwrap();
        let causes: Vec<&str> = pair.split('"').skip(1).step_by(2).collect();
        assert_eq!(causes.len(), 2, "{code} needs Chinese and Japanese");
        for (cause, index) in causes
            .iter()
            .flat_map(|cause| [0, 1, 2].map(|index| (cause, index)))
        {
            assert_eq!(
                cause.contains(&format!("{{{index}}}")),
                example.details().1.contains(&format!("{{{index}}}")),
                "{cause}"
            );
        }
    }
}
