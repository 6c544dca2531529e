//! Counts the live stack objects that one instruction has made, to tell when a stack keeps growing.

/// The objects on the stack, in a pile for each step that makes any.
#[derive(Default)]
pub(crate) struct Piles {
    /// In the order of the stack.
    layers: Vec<Layer>,
    /// For each step, the newest of its layers.
    tops: Vec<Option<u32>>,
    /// The highest that a pile has been.
    pub highest: u32,
    /// The highest that one call has made a pile, and the step that it was of.
    pub highest_in_a_call: (u32, usize),
}

#[derive(Clone, Copy)]
struct Layer {
    step: usize,
    /// Where its object is in the stack.
    position: usize,
    below: Option<u32>,
    height: u32,
    height_in_call: u32,
}

impl Piles {
    /// `step` has made the object at `position`, in a call whose objects start at `frame`.
    pub fn push(&mut self, step: usize, position: usize, frame: usize) {
        if self.tops.len() <= step {
            self.tops.resize(step + 1, None);
        }
        let below = self.tops[step].replace(self.layers.len() as u32);
        let under = below.map(|index| self.layers[index as usize]);
        let height = 1 + under.map_or(0, |under| under.height);
        let height_in_call =
            1 + under.filter(|under| under.position >= frame).map_or(0, |it| it.height_in_call);
        self.layers.push(Layer { step, position, below, height, height_in_call });
        self.highest = self.highest.max(height);
        self.highest_in_a_call = self.highest_in_a_call.max((height_in_call, step));
    }

    /// The stack has only `len` objects left.
    pub fn truncate(&mut self, len: usize) {
        while let Some(layer) = self.layers.pop_if(|layer| layer.position >= len) {
            self.tops[layer.step] = layer.below;
        }
    }
}
