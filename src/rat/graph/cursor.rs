//! A reader's place in a file, which is also where any error is laid.

const BREAKS: [char; 2] = ['\n', '\r'];

/// As an iterator it gives the lines that are left, trimmed. A copy looks ahead.
#[derive(Clone)]
pub struct Cursor<'a> {
    text: &'a str,
    /// Where reading goes on.
    next: usize,
    /// Where the last thing read began.
    last: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, offset: usize) -> Self {
        Self { text, next: offset, last: offset }
    }

    pub fn offset(&self) -> usize {
        self.next
    }

    pub fn whole(&self) -> &'a str {
        self.text
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.next..]
    }

    pub fn advance(&mut self, bytes: usize) -> &'a str {
        (self.last, self.next) = (self.next, self.next + bytes);
        &self.text[self.last..self.next]
    }

    /// Lays the next error at this offset.
    pub fn blame_offset(&mut self, offset: usize) {
        self.last = offset.min(self.text.len());
    }

    /// The same, for a slice of the text.
    pub fn blame(&mut self, part: &str) {
        self.blame_offset(part.as_ptr().addr().saturating_sub(self.text.as_ptr().addr()));
    }

    /// The number of the line that is to blame, counted from 1.
    pub fn line_number(&self) -> usize {
        let bytes = self.text.as_bytes();
        let ends_a_line = |&at: &usize| {
            bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'))
        };
        1 + (0..self.last).filter(ends_a_line).count()
    }

    /// The next line that is neither blank nor a comment.
    pub fn next_content(&mut self) -> Option<&'a str> {
        self.find(|line| !line.is_empty() && !is_comment(line))
    }

    /// All such lines, without moving on.
    pub fn contents(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        let mut ahead = self.clone();
        std::iter::from_fn(move || ahead.next_content())
    }
}

impl<'a> Iterator for Cursor<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let rest = Some(self.rest()).filter(|rest| !rest.is_empty())?;
        let end = match rest.bytes().position(|byte| BREAKS.contains(&byte.into())) {
            Some(end) if rest[end..].starts_with("\r\n") => end + 2,
            Some(end) => end + 1,
            None => rest.len(),
        };
        // Files that were joined end to end have a byte-order mark at each seam.
        Some(self.advance(end).trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}'))
    }
}

/// The fence around a block of Markdown counts as one.
pub fn is_comment(line: &str) -> bool {
    line.starts_with(['#', '%']) || line.starts_with("//") || line.starts_with("```")
}
