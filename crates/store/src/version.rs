//! Version vectors, which tell a later copy of a row from one that was made apart.

/// A counter for each writer. One that is not listed counts 0.
#[derive(Clone, Debug, Default)]
pub(crate) struct Version(pub Vec<[u64; 2]>);

impl Version {
    pub(crate) fn of(writer: u64, count: u64) -> Self {
        Self(vec![[writer, count]])
    }

    pub(crate) fn count(&self, writer: u64) -> u64 {
        self.0.iter().find(|[name, _]| *name == writer).map_or(0, |&[_, count]| count)
    }

    /// Whether it has seen every write that the other has.
    pub(crate) fn covers(&self, other: &Self) -> bool {
        other.0.iter().all(|&[writer, count]| self.count(writer) >= count)
    }

    pub(crate) fn raise(&mut self, writer: u64, count: u64) {
        match self.0.iter_mut().find(|[name, _]| *name == writer) {
            Some([_, known]) => *known = count.max(*known),
            None => self.0.push([writer, count]),
        }
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        for &[writer, count] in &other.0 {
            self.raise(writer, count);
        }
    }
}
