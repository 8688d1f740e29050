//! Reads a recipe as people type it: "20 easy 5x5, 40 medium 6x6 with hidden signs".

mod phrases;
mod words;

use phrases::Clause;
use words::Word;

use super::Line;
use super::options::{OptionSpec, Value};
use crate::engine::{Grade, Kind, Mixture, Op, Ops, Options, Setting, Symmetry};
use crate::files::limits::MAX_CELLS;
use crate::genres::{CALCUDOKU, SUDOKU};

/// What holds for a line that does not say otherwise.
#[derive(Clone, Debug)]
pub struct Defaults {
    pub count: usize,
    pub kind: Kind,
    /// With none, the genre's usual size. `options.size` is ignored.
    pub size: Option<usize>,
    pub options: Options,
    /// Those of `GENTLE` that an easy Sudoku gets, unless its line settles them.
    pub gentle: Vec<Setting>,
}

impl Defaults {
    /// What readers expect of an easy Sudoku: plenty of givens, in a symmetric pattern.
    pub const GENTLE: [Setting; 2] = [Setting::MinGivens, Setting::Symmetry];

    /// For a book or a daily.
    pub fn for_readers() -> Self {
        Self { gentle: Self::GENTLE.into(), ..Self::default() }
    }

    /// Makes an easy Sudoku gentle, but for the settings that `are_settled`. Further clues would
    /// not be needed among so many givens.
    fn soften(&self, Line { kind, options, .. }: &mut Line, are_settled: &[Setting]) {
        if *kind != SUDOKU || options.difficulty != Some(Grade::Easy) || !options.clues.is_empty() {
            return;
        }
        let is_open = |setting| self.gentle.contains(&setting) && !are_settled.contains(&setting);
        if is_open(Setting::MinGivens) && options.max_givens.is_none() && options.needs.is_none() {
            options.min_givens = Some(Options::gentle_givens(options.size));
        }
        if is_open(Setting::Symmetry) {
            options.symmetry = Symmetry::HalfTurn;
        }
    }

    /// The line that says nothing.
    pub fn own_line(&self) -> Line {
        let mut line = self.line(self.kind);
        self.soften(&mut line, &[]);
        line
    }

    fn line(&self, kind: Kind) -> Line {
        let listed =
            Some(self.options.digits.len()).filter(|&it| it > 0 && kind.reads(Setting::Digits));
        let size = self.size.or(listed).unwrap_or(kind.usual_size);
        Line { count: self.count, kind, options: Options { size, ..self.options.clone() } }
    }
}

impl Default for Defaults {
    fn default() -> Self {
        Self { count: 1, kind: CALCUDOKU, size: None, options: Options::new(0), gentle: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecipeError {
    #[error("The recipe is empty. A line reads like \"20 easy 5x5\".")]
    Empty,
    #[error("A recipe can ask for at most {} puzzles.", Line::MOST)]
    TooMany,
    #[error("The recipe asks for {0} cells in all, and a bank holds at most {MAX_CELLS}.")]
    TooManyCells(usize),
    #[error("In the recipe, at \"{typed}\": {cause}.")]
    At { typed: String, cause: String },
}

/// Lines end at a line break or a semicolon, or at a comma before a new count or size.
/// `#` starts a comment.
pub fn parse(text: &str, defaults: &Defaults) -> Result<Vec<Line>, RecipeError> {
    let mut lines = Vec::new();
    for typed in rows(text) {
        let words = words::words(typed)
            .map_err(|cause| RecipeError::At { typed: typed.trim().into(), cause })?;
        for words in split_lines(&words) {
            lines.push(line(words, defaults).map_err(|cause| {
                let typed: Vec<String> = words.iter().map(Word::to_string).collect();
                let cause = cause.trim_end_matches('.').into();
                RecipeError::At { typed: typed.join(" ").replace(" ,", ","), cause }
            })?);
        }
    }
    total(&lines).map(|_| lines)
}

/// What stands between line breaks and semicolons, without comments.
pub(super) fn rows(text: &str) -> impl Iterator<Item = &str> {
    let uncommented = text.split(['\n', '\r']).filter_map(|row| row.split('#').next());
    uncommented.flat_map(|row| row.split(';'))
}

/// How many puzzles the lines ask for, if a bank can hold them.
pub fn total(lines: &[Line]) -> Result<usize, RecipeError> {
    let total = lines.iter().map(|line| line.count).fold(0, usize::saturating_add);
    let cells_of = |line: &Line| line.count.saturating_mul(line.options.size.saturating_pow(2));
    let cells = lines.iter().map(cells_of).fold(0, usize::saturating_add);
    match total {
        0 => Err(RecipeError::Empty),
        _ if total > Line::MOST => Err(RecipeError::TooMany),
        _ if cells > MAX_CELLS => Err(RecipeError::TooManyCells(cells)),
        _ => Ok(total),
    }
}

fn split_lines(words: &[Word]) -> Vec<&[Word]> {
    let has_size = |words: &[Word]| words.iter().any(|word| matches!(word, Word::Sides(..)));
    let mut spans: Vec<std::ops::Range<usize>> = Vec::new();
    let mut start = 0;
    for piece in words.split(|word| *word == Word::Pause) {
        let end = start + piece.len();
        let has_count = matches!(piece.first(), Some(Word::Number(_)));
        match spans.last_mut() {
            _ if piece.is_empty() => {}
            Some(open) if !(has_count || has_size(piece) && has_size(&words[open.clone()])) => {
                open.end = end;
            }
            _ => spans.push(start..end),
        }
        start = end + 1;
    }
    spans.into_iter().map(|span| &words[span]).collect()
}

fn line(words: &[Word], defaults: &Defaults) -> Result<Line, String> {
    let mut clauses = clauses(words)?;
    let kind = genre(&clauses, defaults.kind);
    // Beside another genre, a variety stands for its clues: "Kropki Sudoku".
    for clause in &mut clauses {
        if let Clause::Kind(variety) = *clause
            && variety != kind
        {
            *clause = Clause::Option(Setting::Clues, Value::Clues(variety.mixture()));
        }
    }
    let mut line = defaults.line(kind);
    if clauses.iter().any(|clause| clause.setting() == Some(Setting::Clues)) {
        line.options.clues = Mixture::default();
    }
    if clauses.iter().any(|clause| clause.setting() == Some(Setting::Ops)) {
        line.options.ops = Ops::NONE;
    }
    if clauses.contains(&Clause::TimesTables) {
        line.options.max_cage = 2;
    }
    for clause in &clauses {
        if let Clause::Option(Setting::Digits, Value::Numbers(digits)) = clause {
            line.options.size = digits.len();
        }
    }
    let settled = Vec::from_iter(clauses.iter().filter_map(Clause::setting));
    for clause in clauses {
        if clause.setting().is_some_and(|setting| !kind.reads(setting)) {
            return Err(format!("{} has no choice of {}", kind.name, clause.topic()));
        }
        apply(clause, &mut line);
    }
    defaults.soften(&mut line, &settled);
    if line.count == 0 {
        return Err("the count must be at least 1".into());
    }
    line.check_ranges().map_err(|refusal| refusal.to_string())?;
    Ok(line)
}

/// The genre that the clauses name: if there are two, the one that is no variety.
fn genre(clauses: &[Clause], usual: Kind) -> Kind {
    let named = |clause: &Clause| if let Clause::Kind(kind) = clause { Some(*kind) } else { None };
    if let Some(kind) = clauses.iter().filter_map(named).min_by_key(|kind| kind.variety.is_some()) {
        return kind;
    }
    // "Jigsaw" alone means a Sudoku.
    let has_layout =
        clauses.iter().any(|it| matches!(it.setting(), Some(Setting::Jigsaw | Setting::Diagonals)));
    if has_layout && !usual.reads(Setting::Jigsaw) { SUDOKU } else { usual }
}

/// Refuses a line that makes one choice in two ways. Operations add up, and so do types of clue.
fn clauses(mut words: &[Word]) -> Result<Vec<Clause>, String> {
    let mut clauses: Vec<Clause> = Vec::new();
    while !words.is_empty() {
        let (clause, length) = phrases::read(words)?;
        if let Some(clause) = clause.filter(|clause| !clauses.contains(clause)) {
            let adds_up = matches!(clause.setting(), Some(Setting::Ops | Setting::Clues));
            if !adds_up && clauses.iter().any(|earlier| earlier.topic() == clause.topic()) {
                return Err(format!(
                    "\"{}\" gives the {} a second time. Write a size as 6x6, and put a comma \
                     and a count before each new line",
                    words[0],
                    clause.topic()
                ));
            }
            clauses.push(clause);
        }
        words = &words[length..];
    }
    Ok(clauses)
}

fn apply(clause: Clause, Line { count, options, .. }: &mut Line) {
    let whole = |number: u64| usize::try_from(number).unwrap_or(usize::MAX);
    match clause {
        Clause::Kind(_) => {}
        Clause::Count(number) => *count = whole(number),
        Clause::Size(size) => options.size = whole(size),
        Clause::TimesTables => options.ops = options.ops.union(Ops::only(Op::Multiply)),
        Clause::LongMinusAndDivide => {
            options.long_minus_divide = true;
            options.ops = options.ops.union(Ops::from_iter([Op::Subtract, Op::Divide]));
        }
        Clause::Option(_, Value::Ops(ops)) => options.ops = options.ops.union(ops),
        Clause::Option(_, Value::Clues(more)) => options.clues = options.clues.union(&more),
        Clause::Option(setting, value) => {
            if setting == Setting::Ceiling {
                options.difficulty = None;
            }
            (OptionSpec::of(setting).set)(options, value);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Rng;
    use crate::recipe::PRESETS;

    fn read(text: &str) -> Result<String, RecipeError> {
        let lines = parse(text, &Defaults::default())?;
        Ok(lines.iter().map(Line::to_string).collect::<Vec<_>>().join(" | "))
    }

    #[test]
    fn a_recipe_means_the_same_however_it_is_typed() {
        for typed in [
            "20 easy 5x5, 1000 hard 7x7",
            "20 Easy 5 × 5 puzzles and 1,000 HARD 7 by 7 Calcudokus.",
            "\u{feff}# Volume 1\r\n- 20 x 5x5 easy\r\n\r\n- 1000x hard, size 7 # the rest\r\n",
            "easy 5X5: 20;\t--count=1000 --difficulty hard --size 7,",
            "20 easy 5x5,1000 hard 7x7",
        ] {
            let meant = "20 easy 5x5 calcudoku | 1000 hard 7x7 calcudoku";
            assert_eq!(read(typed).as_deref(), Ok(meant), "{typed}");
        }
    }

    #[test]
    fn a_largest_target_is_no_list_of_targets() {
        for typed in ["4x4 max target 20", "4x4 largest target 20", "4x4 --max-target 20"] {
            assert_eq!(read(typed).as_deref(), Ok("1 4x4 calcudoku targets up to 20"), "{typed}");
        }
    }

    #[test]
    fn options_follow_a_comma_and_operations_add_up() {
        let typed = "3 4x4, addition and ×, no givens, half-turn, up to medium, 2 6x6 times tables";
        let [first, second] = &parse(typed, &Defaults::default()).unwrap()[..] else { panic!() };
        assert_eq!(first.options.ops.to_string(), "+*");
        assert_eq!(first.options.max_givens, Some(0));
        assert_eq!(first.options.symmetry.key(), "half-turn");
        assert_eq!((first.options.difficulty, first.options.ceiling.key()), (None, "medium"));
        assert_eq!((second.options.ops.to_string(), second.options.max_cage), ("*".into(), 2));
    }

    #[test]
    fn long_minus_and_divide_allows_both_and_takes_no_operation_away() {
        for words in ["long minus and divide", "Long divide & minus", "long minus/divide"] {
            assert_eq!(read(&format!("5x5 {words}")).unwrap(), "1 5x5 calcudoku long minus");
            assert_eq!(read(&format!("5x5 plus, {words}")), read("5x5 ops +-/ long minus"));
        }
        let refusal = read("sudoku long minus and divide").unwrap_err().to_string();
        assert!(refusal.contains("no choice of long minus"), "{refusal}");
    }

    #[test]
    fn a_list_of_targets_ends_where_a_new_line_starts() {
        for typed in [
            "7x7 hard targets 3,14,15; 2 6x6 all 12s",
            "7x7, targets 3, 14 and 15 hard, 2 6x6 target 12",
            "targets 3 14 15 7x7 hard, 2 6x6 --targets=12",
        ] {
            assert_eq!(
                read(typed).unwrap(),
                "1 hard 7x7 calcudoku targets 3,14,15 | 2 6x6 calcudoku targets 12",
                "{typed}"
            );
        }
        assert_eq!(
            read("6x6 targets 12, 2 5x5").unwrap(),
            "1 6x6 calcudoku targets 12 | 2 5x5 calcudoku"
        );
    }

    #[test]
    fn a_list_never_swallows_the_count_of_the_next_line() {
        let counts = |typed| {
            let lines = parse(typed, &Defaults::default()).unwrap();
            Vec::from_iter(lines.iter().map(|line| (line.count, line.options.digits.len())))
        };
        assert_eq!(counts("2 digits 0..4, 5 hidden signs"), [(2, 5), (5, 0)]);
        assert_eq!(counts("2 digits 0-4, 5 hidden signs"), [(2, 5), (5, 0)]);
        assert_eq!(counts("2 digits 2,3,5,7 and 11 hard"), [(2, 4), (11, 0)]);
        assert_eq!(counts("10 easy digits 0..4, 20 medium digits 0..5"), [(10, 5), (20, 6)]);
        assert_eq!(counts("2 digits 2,3,5,7 hard"), [(2, 4)]);
        assert_eq!(counts("2 hard digits 2, 3, 5 and 7"), [(2, 4)]);
        assert_eq!(counts("digits 2, 3, 5, 7 hard"), [(1, 4)]);
        for typed in ["2 digits 1, 2, 3, 4, 9 hard", "2 digits 0..4,9 hard", "2 targets 12, 9 hard"]
        {
            assert!(read(typed).unwrap_err().to_string().contains("9 may end the list"), "{typed}");
        }
    }

    #[test]
    fn mistakes_are_named_with_their_line() {
        for (typed, cause) in [
            ("5 easy 4x4, 20 esay 5x5", "at \"20 esay 5x5\": \"esay\" is not a recipe word"),
            ("20 easy 5x6", "5x6 is not"),
            ("20 easy hard 5x5", "the grade a second time"),
            ("20 easy 5", "Write a size as 6x6"),
            ("20 99x99", "not 99"),
            ("0 5x5", "at least 1"),
            ("99999999999999999999999 5x5", "at most"),
            ("211000 10x10", "21100000 cells"),
            (" # nothing", "empty"),
        ] {
            let message = read(typed).unwrap_err().to_string();
            assert!(message.contains(cause), "{typed}: {message}");
        }
    }

    #[test]
    fn any_text_is_refused_or_reads_back_the_same() {
        let pieces = "7|4x4|6 x 6|easy|,|and|+|x|-/|*|hidden signs|fewest signs|mirror|long minus|\
                      uniqueness alone|up to hard|no givens|givens up to 3|targets up to 30|\
                      cages up to 5|sudoku|doppelblock|fewest sums|é|--|up|1,000";
        let pieces: Vec<&str> = pieces.split('|').collect();
        let mut rng = Rng::new(5);
        let mut typed = || (0..4).filter_map(|_| rng.pick(&pieces)).collect::<Vec<_>>().join(" ");
        let texts = (0..3000).map(|_| typed()).chain(PRESETS.iter().map(|p| p.recipe.into()));
        let understood: Vec<String> = texts.filter_map(|text| read(&text).ok()).collect();
        assert!(understood.len() > 500);
        for written in understood {
            assert_eq!(read(&written.replace('|', ",")), Ok(written));
        }
    }
}
