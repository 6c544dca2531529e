//! From the list of a class, as its learning management system exports it, to a file that the
//! system imports.

use std::collections::HashMap;
use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Result, bail, ensure};
use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;
use whittle_grader::terminal::tame;

use super::download::{Lms, Student};
use super::sheet::{self, Row};

#[derive(Default)]
pub struct Roster {
    lms: Option<Lms>,
    header: Vec<String>,
    rows: Vec<Row>,
    /// The column that takes the marks.
    marks: usize,
    /// What that column is out of, if the file says.
    out_of: Option<f64>,
    /// For each row, who in the class has handed in for it.
    owners: Vec<Vec<usize>>,
    /// Whether some work may be that of someone who seems to have handed in nothing.
    has_strays: bool,
}

impl Roster {
    /// The marks go in the `column` that the instructor names, or else in one called `title`.
    pub fn read(file: &Path, column: Option<&str>, title: &str) -> Result<Roster> {
        let (header, rows) = sheet::read(file, |cells| cells.iter().any(|it| is_known(it)))?;
        let mut roster = Roster { header, rows, ..Roster::default() };
        let has = |names: &[&str]| names.iter().all(|name| roster.column(name).is_some());
        roster.lms = [
            (Lms::Canvas, has(&["ID", "Section"]) && (has(&["Student"]) || has(&["LastName"]))),
            (Lms::Moodle, has(&["Identifier", "Grade"])),
            (Lms::Blackboard, has(&["Username", "Last Name"])),
        ]
        .into_iter()
        .find_map(|(lms, is_it)| is_it.then_some(lms));
        roster.choose_column(column, title)?;
        let rows = std::mem::take(&mut roster.rows).into_iter();
        let (people, others): (Vec<Row>, Vec<Row>) =
            rows.partition(|row| roster.lms.is_none() || !roster.id(row).is_empty());
        if let Some(row) = people.iter().find(|row| is_rounded(roster.id(row))) {
            let (line, id) = (row.line, roster.id(row));
            bail!(
                "on line {line}, a spreadsheet has rounded the id to {id}; export the file again"
            );
        }
        roster.rows = people;
        roster.out_of = roster.maximum(&others)?;
        ensure!(!roster.rows.is_empty(), "it lists nobody");
        Ok(roster)
    }

    /// Finds everyone of `class` in the roster, and adds to it those who have handed in nothing.
    pub fn join(&mut self, class: &mut Vec<Student>) -> Result<()> {
        let (mut by_id, mut by_alias) = (Index::new(), Index::new());
        for (index, row) in self.rows.iter().enumerate() {
            by_id.entry(key(self.id(row))).or_default().push(index);
            for alias in self.aliases(row) {
                by_alias.entry(alias).or_default().push(index);
            }
        }
        self.owners = vec![Vec::new(); self.rows.len()];
        for (owner, student) in class.iter_mut().enumerate() {
            let id = student.id.as_ref().filter(|(lms, _)| Some(*lms) == self.lms);
            let found: Vec<Option<&Vec<usize>>> = match id {
                Some((_, id)) => vec![by_id.get(&key(id))],
                None => {
                    let find = |it: &Vec<String>| it.iter().find_map(|it| by_alias.get(&key(it)));
                    student.aliases.iter().map(find).collect()
                }
            };
            for rows in found {
                let (note, may_be_anyone) = match rows.map_or(&[][..], Vec::as_slice) {
                    &[row] if self.is_namesake(row, student) => {
                        self.owners[row].push(owner);
                        // A spreadsheet drops the zeros that an id begins with.
                        if let (Some((Lms::Blackboard, id)), Some(ids)) = (id, self.id_column()) {
                            self.rows[row].cells[ids] = id.clone();
                        }
                        continue;
                    }
                    [] => ("It is of nobody on the roster.".to_string(), id.is_none()),
                    &[row] => (format!("Its id is that of {}.", self.name(row)), true),
                    rows => (format!("It fits {} of the roster.", self.lines(rows)), true),
                };
                student.notes.push(note + " Its mark is not in the gradebook.");
                self.has_strays |= may_be_anyone;
            }
        }
        if self.owners.iter().all(Vec::is_empty) {
            let (one, other) = (tame(&class[0].name), tame(&self.name(0)));
            bail!("none of its people, such as {other}, fits a submission, such as {one}");
        }

        for (row, owners) in self.owners.iter().enumerate() {
            if owners.is_empty() {
                class.push(Student { name: self.name(row), ..Student::default() });
            }
            for &owner in owners.iter().filter(|_| owners.len() > 1) {
                let note = format!("{} has more than one submission, so no mark.", self.name(row));
                class[owner].notes.push(note);
            }
        }
        Ok(())
    }

    /// The file to import, given each student's points if they are sure, and the most to be had.
    /// It has no other column of marks, which would undo whatever has changed since the export.
    pub fn gradebook(&self, points: &[Option<u64>], most: u64) -> Result<Vec<u8>> {
        let out_of = self.out_of.unwrap_or(most as f64);
        let scaled = |points| (points as f64 * out_of / most.max(1) as f64 * 100.0).round() / 100.0;
        let columns = self.columns_to_import();
        let row_with = |cells: &[String], mark: Option<f64>| -> Vec<String> {
            let mark = |column| mark.filter(|_| column == self.marks).map(|it| it.to_string());
            columns.iter().map(|&it| mark(it).unwrap_or_else(|| cells[it].clone())).collect()
        };

        let mut rows = Vec::new();
        // This row sets what an assignment is worth, which for one that Canvas has must not change.
        let is_new = title_of(&self.header[self.marks]) == self.header[self.marks];
        if self.lms == Some(Lms::Canvas) && (is_new || self.out_of.is_some()) {
            let mut cells = vec![String::new(); self.header.len()];
            cells[columns[0]] = POINTS_POSSIBLE.to_string();
            rows.push(row_with(&cells, Some(out_of)));
        }
        for (Row { cells, .. }, owners) in self.rows.iter().zip(&self.owners) {
            let points = match owners[..] {
                _ if cells[self.marks].eq_ignore_ascii_case("EX") => None,
                [] if cells[self.marks].is_empty() && !self.has_strays => Some(0),
                [owner] => points[owner],
                _ => None,
            };
            rows.push(row_with(cells, points.map(scaled)));
        }
        sheet::write(&row_with(&self.header, None), &rows)
    }

    /// Says where the marks go.
    pub fn describe(&self, most: u64) -> String {
        let (column, out_of) = (tame(&self.header[self.marks]), self.out_of.unwrap_or(most as f64));
        let strays =
            " Whoever seems to have handed in nothing has no mark, since some work has no owner.";
        format!(
            "its column `{column}`, out of {out_of}.{}",
            if self.has_strays { strays } else { "" }
        )
    }

    fn choose_column(&mut self, named: Option<&str>, title: &str) -> Result<()> {
        let wanted = named.unwrap_or(if self.lms == Some(Lms::Moodle) { "Grade" } else { title });
        let fits =
            |it: &String| [it, title_of(it)].iter().any(|it| it.eq_ignore_ascii_case(wanted));
        let fitting: Vec<usize> =
            (0..self.header.len()).filter(|&it| fits(&self.header[it])).collect();
        self.marks = match fitting[..] {
            [column] => column,
            [] if named.is_none() => {
                self.header.push(title.to_string());
                self.rows.iter_mut().for_each(|row| row.cells.push(String::new()));
                self.header.len() - 1
            }
            _ => bail!(
                "no one column is called `{wanted}`; give --column one of: {}",
                self.header.iter().map(|it| tame(it)).collect::<Vec<_>>().join(", ")
            ),
        };
        Ok(())
    }

    /// What the column of marks is out of. Canvas says so in one of the rows that are of `nobody`.
    fn maximum(&self, nobody: &[Row]) -> Result<Option<f64>> {
        static TOTAL: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)\[Total Pts: ([\d.,]+)"));
        let text = match self.lms {
            Some(Lms::Canvas) => {
                let row = nobody.iter().find(|it| it.cells.iter().any(|it| it == POINTS_POSSIBLE));
                row.map(|row| &*row.cells[self.marks])
            }
            Some(Lms::Moodle) => self.column("Maximum Grade").and_then(|column| {
                self.rows.iter().map(|row| &*row.cells[column]).find(|cell| !cell.is_empty())
            }),
            _ => TOTAL.captures(&self.header[self.marks]).map(|found| found.extract::<1>().1[0]),
        };
        let Some(text) = text.filter(|text| !text.is_empty()) else { return Ok(None) };
        // These systems write at most two decimals, so three digits follow a mark of thousands.
        let at = text.rfind(['.', ',']).filter(|at| text.len() - at != 4).unwrap_or(text.len());
        let (whole, decimals) = text.split_at(at);
        match (whole.replace(['.', ','], "") + &decimals.replace(',', ".")).parse::<f64>() {
            Ok(number) if number.is_finite() => Ok((number > 0.0).then_some(number)),
            _ => bail!("the marks are out of `{}`, which is no number", tame(text)),
        }
    }

    fn column(&self, name: &str) -> Option<usize> {
        self.header.iter().position(|it| it.eq_ignore_ascii_case(name))
    }

    /// The column by which the system knows a row.
    fn id_column(&self) -> Option<usize> {
        self.column(match self.lms? {
            Lms::Canvas => "ID",
            Lms::Moodle => "Identifier",
            Lms::Blackboard => "Username",
        })
    }

    /// The id as the names of files have it. Moodle writes `Participant 123`.
    fn id<'r>(&self, row: &'r Row) -> &'r str {
        let id = self.id_column().map_or("", |column| &row.cells[column]);
        let is_moodle = self.lms == Some(Lms::Moodle);
        id.trim_start_matches(|c: char| is_moodle && !c.is_ascii_digit())
    }

    /// The columns that say who a row is, and the marks. Canvas goes by their order.
    fn columns_to_import(&self) -> Vec<usize> {
        if self.lms == Some(Lms::Canvas) {
            let people = CANVAS_COLUMNS.split(',').filter_map(|name| self.column(name));
            return people.chain([self.marks]).collect();
        }
        let is_kept = |&column: &usize| {
            let name = &*self.header[column];
            let is_text = ["Feedback comments", "Online text"].contains(&name);
            let is_other_mark = self.lms != Some(Lms::Moodle) && title_of(name) != name;
            column == self.marks || !is_text && !is_other_mark
        };
        (0..self.header.len()).filter(is_kept).collect()
    }

    /// The key of everything that the row calls its person.
    fn aliases(&self, row: &Row) -> Vec<String> {
        let cells = self.header.iter().zip(&row.cells).filter(|(name, _)| is_known(name));
        let mut keys: Vec<String> = cells.map(|(_, cell)| key(cell)).collect();
        keys.push(key(&self.full_name(row)));
        keys.retain(|key| !key.is_empty());
        keys.sort();
        keys.dedup();
        keys
    }

    fn full_name(&self, row: &Row) -> String {
        let cell = |names: &[&str]| names.iter().find_map(|it| Some(&*row.cells[self.column(it)?]));
        let first = cell(&["First Name", "FirstName"]);
        let parts = first.zip(cell(&["Last Name", "LastName", "Surname"]));
        let whole = || cell(&["Student", "Full name", "Name"]).unwrap_or("").to_string();
        parts.map_or_else(whole, |(first, last)| format!("{first} {last}"))
    }

    fn name(&self, row: usize) -> String {
        let row = &self.rows[row];
        match (self.full_name(row), self.id(row)) {
            (name, _) if name.is_empty() => row.cells[0].clone(),
            (name, "") => name,
            (name, id) => format!("{name} ({id})"),
        }
    }

    /// Moodle numbers its groups as it does people, so there a number alone proves nothing.
    fn is_namesake(&self, row: usize, student: &Student) -> bool {
        let (own, other) = (key(&self.full_name(&self.rows[row])), key(&student.name));
        !matches!(student.id, Some((Lms::Moodle, _)))
            || own.is_empty()
            || own.split(' ').any(|word| other.contains(word))
    }

    fn lines(&self, rows: &[usize]) -> String {
        let lines = rows.iter().take(4).map(|&row| format!("line {}", self.rows[row].line));
        lines.collect::<Vec<_>>().join(" and ")
    }
}

/// The rows that have each key.
type Index = HashMap<String, Vec<usize>>;

const CANVAS_COLUMNS: &str =
    "Student,LastName,FirstName,ID,SIS User ID,SIS Login ID,Integration ID,Root Account,Section";
const POINTS_POSSIBLE: &str = "Points Possible";

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("it is valid")
}

/// Whether a column of this name says who someone is.
fn is_known(column: &str) -> bool {
    static NAMES: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?i)^(student|(sis user |sis login |student )?id|sid|id number|identifier|(github_)?username|login|(full |first|last)?name|e-?mail( address)?)$",
        )
    });
    NAMES.is_match(column)
}

/// The title in Canvas's `dce (123)` and Blackboard's `dce [Total Pts: 100 Score] |123`.
fn title_of(column: &str) -> &str {
    static ENDING: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?i) ?(\(\d+\)|\[Total Pts.*|\|\d+)$"));
    &column[..ENDING.find(column).map_or(column.len(), |ending| ending.start())]
}

fn is_rounded(id: &str) -> bool {
    static SCIENTIFIC: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\d([.,]\d+)?[eE]\+\d+$"));
    SCIENTIFIC.is_match(id)
}

/// What stays of an id or a name, however it is spelled: `007` is `7`, and `Lovelace, Ada` is
/// `Ada Lovelace`.
fn key(text: &str) -> String {
    let text = text.trim_start_matches('\'').nfc().collect::<String>().to_lowercase();
    let number = text.strip_suffix(".0").unwrap_or(&text);
    if number.bytes().all(|byte| byte.is_ascii_digit()) {
        return number.trim_start_matches('0').to_string();
    }
    let mut words: Vec<&str> = text.split([',', ' ']).filter(|it| !it.is_empty()).collect();
    words.sort_unstable();
    words.join(" ")
}
