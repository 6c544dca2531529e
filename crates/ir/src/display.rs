//! Small pieces of formatting that types and the printer share.

use std::fmt::{self, Display, Formatter};

/// Displays as `write` does.
pub(crate) fn show(write: impl Fn(&mut Formatter) -> fmt::Result) -> impl Display {
    struct Show<F>(F);
    impl<F: Fn(&mut Formatter) -> fmt::Result> Display for Show<F> {
        fn fmt(&self, out: &mut Formatter) -> fmt::Result {
            self.0(out)
        }
    }
    Show(write)
}

/// Writes `a, b, c`.
pub(crate) fn commas(out: &mut Formatter, items: impl IntoIterator<Item: Display>) -> fmt::Result {
    items.into_iter().enumerate().try_for_each(|(index, item)| {
        out.write_str(if index == 0 { "" } else { ", " })?;
        item.fmt(out)
    })
}

/// Writes `{ a, b }`, or `<{ a, b }>` if it is packed.
pub(crate) fn braces<I>(out: &mut Formatter, packed: bool, items: I) -> fmt::Result
where
    I: IntoIterator<Item: Display, IntoIter: ExactSizeIterator>,
{
    let items = items.into_iter();
    let (open, close) = if packed { ("<{", "}>") } else { ("{", "}") };
    let space = if items.len() == 0 { "" } else { " " };
    write!(out, "{open}{space}")?;
    commas(out, items)?;
    write!(out, "{space}{close}")
}

/// Displays a space and `word`, if there is one.
pub(crate) fn spaced(word: Option<impl Display>) -> impl Display {
    show(move |out| word.iter().try_for_each(|word| write!(out, " {word}")))
}
