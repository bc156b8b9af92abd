//! Makes every program that differs from a right one by one token, or by one line left out.

/// Each token, and what a slip makes of it. A whole number also becomes one more and one less.
const SLIPS: &str = "<:<= <:> <=:< >:>= >:< >=:> ==:!= ==:>= ==:<= !=:== &&:|| ||:&& and:or or:and \
    +:- -:+ ++:-- --:++ +=:-= !: break:continue continue:break true:false false:true";
/// Names that are easily taken for each other.
const TWINS: &str =
    "w:h W:H n:m rows:cols x:y r:c i:j nx:ny nr:nc dx:dy dr:dc vx:vy sx:sy sr:sc gx:gy";

pub struct Mutant {
    pub source: String,
    /// The changed line, from 1, and what it now says.
    pub line: usize,
    pub code: String,
    /// What the line is about: the words after the `@` of its comment.
    pub tags: Vec<String>,
}

pub fn mutants(source: &str, comment: &str) -> Vec<Mutant> {
    let split = |line| str::split_once(line, comment).unwrap_or((line, ""));
    let (lines, remarks): (Vec<&str>, Vec<&str>) = source.lines().map(split).unzip();
    let mut mutants = Vec::new();
    for (index, (code, remark)) in lines.iter().zip(remarks).enumerate() {
        let tags = remark.split_once('@').map_or("", |(_, tags)| tags);
        for changed in changes(code).into_iter().filter(|_| !code.starts_with('#')) {
            let mut lines = lines.clone();
            lines[index] = &changed;
            mutants.push(Mutant {
                source: lines.join("\n"),
                line: index + 1,
                code: changed.trim().to_owned(),
                tags: tags.split_whitespace().map(str::to_owned).collect(),
            });
        }
    }
    mutants
}

fn changes(code: &str) -> Vec<String> {
    let tokens = tokens(code);
    let mut changes = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        for slip in slips(token) {
            changes.push(tokens[..index].concat() + &slip + &tokens[index + 1..].concat());
        }
    }
    let is_statement = code.trim_end().ends_with([';', ')', '0', '1']);
    if is_statement && code.starts_with(' ') {
        changes.push(String::new());
    }
    changes
}

fn slips(token: &str) -> Vec<String> {
    if let Ok(number) = token.parse::<i32>() {
        return vec![format!("({})", number - 1), (number + 1).to_string()];
    }
    let pairs = |list: &'static str| list.split(' ').filter_map(|pair| pair.split_once(':'));
    pairs(SLIPS)
        .chain(pairs(TWINS).flat_map(|(one, other)| [(one, other), (other, one)]))
        .filter(|&(from, _)| from == token)
        .map(|(_, to)| to.to_owned())
        .collect()
}

/// Words, strings, operators and single characters, which together make up the line.
fn tokens(mut code: &str) -> Vec<&str> {
    let is_word = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let operators = ["<=", ">=", "==", "!=", "&&", "||", "++", "--", "+=", "<<"];
    let mut tokens = Vec::new();
    while !code.is_empty() {
        let length = if code.starts_with(is_word) {
            code.find(|letter| !is_word(letter)).unwrap_or(code.len())
        } else if let Some(string) = code.strip_prefix('"') {
            string.find('"').expect("a closing quote") + 2
        } else {
            1 + usize::from(operators.iter().any(|operator| code.starts_with(operator)))
        };
        let (token, rest) = code.split_at(length);
        tokens.push(token);
        code = rest;
    }
    tokens
}
