//! Runs `after` against the trace of `before`, and stops it at the first thing that differs.

mod bridge;

use whittle_ir::{OrderedSet, Type};

use super::inputs::Call;
use super::matching::{Clash, Matcher, Pairs};
use super::outside::{Callee, Contracts, OutsideCall};
use super::play::{Audience, play};
use super::record::{Event, Exchange, Snapshot, Trace, is_observable, new_block};
use super::scene::Scene;
use super::{Counterexample, Difference, Refuted, describe};
use crate::foreign::{Executor, Task};
use crate::libc::Stream;
use crate::machine::{Answer, Departure, Machine, Noticed, World};
use crate::memory::window;
use crate::program::CallSite;
use crate::scalar::Scalar;
use crate::stop::{Result, Stop, abort, interrupt};
use crate::{End, Limit};

const NO_SUCH_CALL: &str = "does not make that call";

/// Gives how `after` has ended, if it needs something that the interpreter lacks. A counterexample
/// does not yet say what its input is.
pub(super) fn replay(
    after: &mut Machine,
    executor: Option<&mut (dyn Executor + '_)>,
    before: &Machine,
    contracts: &Contracts,
    scene: &Scene,
    trace: &Trace,
) -> Refuted<Option<End>> {
    let mut replay = Replay {
        before,
        contracts,
        scene: &Scene::bare(scene.survey, scene.input),
        trace,
        next: 0,
        printed: 0,
        pairs: Pairs::default(),
        queries: OrderedSet::default(),
        epoch: 0,
        mismatch: None,
    };
    let is_interpreted = executor.is_none();
    let ended = match executor {
        Some(executor) => replay.run_executor(after, executor, scene),
        None => play(after, &mut replay, scene),
    };
    let mismatch = match (replay.mismatch.take(), ended.map_err(|stop| *stop)) {
        (Some(mismatch), _) => Some(mismatch),
        (None, Ok(())) => replay.missing_query(),
        (None, Err(stop)) if says_nothing(&stop) => return Ok(Some(after.end(stop))),
        (None, Err(stop)) => replay.stopped(after, stop).or_else(|| replay.missing_query()),
    };
    let place = after.place().filter(|_| is_interpreted);
    let mismatch =
        mismatch.map(|it| Counterexample { place, ..it }).or_else(|| replay.growth(after));
    mismatch.map_or(Ok(None), |mismatch| Err(mismatch.into()))
}

fn says_nothing(stop: &Stop) -> bool {
    matches!(stop, Stop::Unsupported(_) | Stop::Io(_) | Stop::Limit(Limit::Memory | Limit::Output))
}

struct Replay<'a> {
    before: &'a Machine<'a>,
    contracts: &'a Contracts,
    scene: &'a Scene<'a>,
    trace: &'a Trace,
    /// The event that must come next, and how much of it has come if it is output.
    next: usize,
    printed: usize,
    pairs: Pairs,
    queries: OrderedSet<u64>,
    epoch: u64,
    mismatch: Option<Counterexample>,
}

impl<'a> Audience<'a> for Replay<'a> {
    fn begin(&mut self, scene: &'a Scene<'a>) {
        self.scene = scene;
    }

    fn returned(&mut self, after: &mut Machine, ty: Type, result: Vec<Scalar>) -> Result<()> {
        let actual = || describe::returning(after, ty, &result);
        let Some(Event::Return(_, expected, seen)) = self.expected() else {
            return self.fail(self.unexpected(Difference::Ending, actual()));
        };
        let mut matcher = Matcher::new(self.before, after, seen, &self.pairs);
        if let Some(culprit) = matcher.first_difference(expected, &result) {
            return self
                .fail(self.unexpected(Difference::Result, actual()).blaming(after, culprit));
        }
        if let Some(clash) = matcher.memory(true) {
            let when = if self.scene.input.calls.is_empty() { "starts" } else { "returns" };
            return self.fail(self.clash(after, when, clash));
        }
        self.advance(seen, &matcher.pairs);
        Ok(())
    }

    fn left(&mut self, after: &mut Machine, _: &Call, how: Departure) -> Result<()> {
        let Some(Event::Leave(seen)) = self.expected() else {
            return self.fail(self.unexpected(Difference::Ending, describe::LEAVING.into()));
        };
        let mut matcher = Matcher::new(self.before, after, seen, &self.pairs);
        if let Some(clash) = matcher.memory(how != Departure::Hang) {
            let mut mismatch = self.clash(after, "is left", clash);
            mismatch.actual += ": a call need not come back, and the caller can then see memory";
            return self.fail(mismatch);
        }
        self.advance(seen, &matcher.pairs);
        Ok(())
    }
}

impl<'a> Replay<'a> {
    /// As [`play`], with `executor` doing the work in the memory of `after`.
    fn run_executor(
        &mut self,
        after: &mut Machine,
        executor: &mut dyn Executor,
        scene: &'a Scene<'a>,
    ) -> Result<()> {
        let Scene { survey, input, .. } = scene;
        executor.reset(input.seed, after.limits.steps);
        let start = if survey.whole_program { Task::Program } else { Task::Construct };
        bridge::perform(executor, after, self, start)?;
        scene.set_up(after);
        self.begin(scene);
        for call in &input.calls {
            let function = survey.entries[call.entry].function;
            let args = scene.arguments(after, call);
            let args: Vec<u128> = args.iter().map(|arg| arg.bits).collect();
            let result = bridge::perform(executor, after, self, Task::Call(function, &args))?;
            self.returned(after, function.result_type(), result)?;
        }
        if input.calls.is_empty() { self.returned(after, Type::Void, Vec::new()) } else { Ok(()) }
    }

    /// One call of `after` must not keep more slots from one `alloca` than all of `before` does. So a
    /// loop may take the stack of the recursion that it replaces, but not that of calls which returned.
    fn growth(&self, after: &Machine) -> Option<Counterexample> {
        let allowed = self.before.piles.highest.max(1);
        let (height, step) = after.piles.highest_in_a_call;
        (height > allowed).then(|| {
            let expected = format!("never has more slots from one `alloca` at once than {allowed}");
            let actual = format!(
                "has {height}: an `alloca` takes more stack each time that it runs, so a long loop \
                 overflows the stack"
            );
            let place = Some(after.program.places[step]);
            Counterexample { place, ..self.mismatch(Difference::Stack, expected, actual) }
        })
    }

    /// What is wrong with `after` having stopped, if anything is.
    fn stopped(&self, after: &Machine, stop: Stop) -> Option<Counterexample> {
        let kind = match (&stop, self.expected()) {
            (Stop::Exit(actual), Some(Event::Exit(expected))) if actual == expected => return None,
            (Stop::Abort(_), Some(Event::Abort)) => return None,
            (Stop::Exit(_), Some(Event::Exit(_))) => Difference::Result,
            (Stop::Exit(_) | Stop::Abort(_), _) => Difference::Ending,
            (Stop::Limit(_), _) => Difference::Endless,
            _ => Difference::UndefinedBehaviour,
        };
        let end = after.end(stop);
        let poison = end.fault().and_then(|fault| fault.poison.clone());
        Some(Counterexample { poison, ..self.unexpected(kind, end.to_string()) })
    }

    fn missing_query(&self) -> Option<Counterexample> {
        let (_, call) = self
            .trace
            .queries
            .iter()
            .flatten()
            .find(|(digest, _)| !self.queries.contains(*digest))?;
        let expected = describe::query(self.before, call);
        Some(self.mismatch(Difference::Call, expected, NO_SUCH_CALL.into()))
    }

    /// Steps over the calls that compiled code may leave out, up to one of `callee`.
    fn skip_needless_calls(&mut self, callee: Option<Callee>) {
        while let Some(Event::Call(due)) = self.expected()
            && due.call.contract.is_needless()
            && Some(due.call.callee) != callee
        {
            self.next += 1;
        }
    }

    /// The call of `callee` that comes next, but for needless calls.
    fn due_call(&self, callee: Callee) -> Option<&'a OutsideCall> {
        let mut calls = self.trace.events[self.next..].iter().map_while(|event| match event {
            Event::Call(due) => Some(&due.call),
            _ => None,
        });
        let first = calls.find(|call| call.callee == callee || !call.contract.is_needless());
        first.filter(|call| call.callee == callee)
    }

    fn expected(&self) -> Option<&'a Event> {
        self.trace.events.get(self.next)
    }

    /// Goes on to the next event, and remembers the pairs that have escaped in this one.
    fn advance(&mut self, seen: &Snapshot, pairs: &Pairs) {
        for (window, _) in seen.iter().filter(|(_, seen)| seen.escaped && !seen.object.constant) {
            self.pairs.extend(pairs.get(window).map(|&start| (*window, start)));
        }
        self.next += 1;
    }

    /// `after` has done `actual`, a thing of this kind, where the next event was due. If that is
    /// merely a return, the kind of the event that is missing or extra is the one that matters.
    fn unexpected(&self, kind: Difference, actual: String) -> Counterexample {
        let kind = match (kind, self.expected()) {
            (Difference::Ending, Some(Event::Output(..))) => Difference::Output,
            (Difference::Ending, Some(Event::Call(_) | Event::Input(_))) => Difference::Call,
            (Difference::Ending, Some(Event::Access(_))) => Difference::Volatile,
            _ => kind,
        };
        let expected =
            self.expected().map(|event| describe::event(self.before, event, self.printed));
        let earlier = self.trace.events[..self.next].iter().rev();
        let previous = earlier.map(|event| describe::event(self.before, event, 0)).next();
        let context = previous.map(|previous| format!("{previous}, then ")).unwrap_or_default();
        self.mismatch(
            kind,
            format!("{context}{}", expected.unwrap_or("stops".into())),
            format!("{context}{actual}"),
        )
    }

    fn clash(&self, after: &Machine, when: &str, clash: Clash) -> Counterexample {
        let ([expected, actual], culprit) = describe::clash(self.before, after, self.scene, &clash);
        self.mismatch(
            Difference::Memory,
            format!("{when} with {expected}"),
            format!("{when} with {actual}"),
        )
        .blaming(after, culprit)
    }

    fn mismatch(&self, kind: Difference, expected: String, actual: String) -> Counterexample {
        Counterexample::new(self.scene.survey.name, kind, expected, actual)
    }

    fn fail<T>(&mut self, mismatch: Counterexample) -> Result<T> {
        self.mismatch = Some(mismatch);
        interrupt()
    }

    /// Checks a call that is no event, and performs it.
    fn query(&mut self, after: &mut Machine, call: &OutsideCall) -> Result<Answer> {
        let (result, digest) = call.evaluate(after, self.scene, self.epoch);
        if let (Some(queries), Some(digest)) = (&self.trace.queries, digest)
            && !call.contract.always_returns()
        {
            if !queries.contains_key(&digest) {
                let actual = describe::query(after, call);
                return self.fail(self.mismatch(Difference::Call, NO_SUCH_CALL.into(), actual));
            }
            self.queries.insert(digest);
        }
        Ok(self.scene.input.answer(digest.and_then(|it| self.trace.departure_of(it)), result))
    }

    /// Checks a call that is an event, and does what it did for `before`.
    fn exchange(&mut self, after: &mut Machine, call: &OutsideCall) -> Result<Answer> {
        let wrong = |replay: &Replay, after: &Machine| {
            replay.unexpected(Difference::Call, describe::call(after, call))
        };
        let types = |call: &OutsideCall| call.args.iter().map(|arg| arg.ty).collect::<Vec<_>>();
        let exchange = match self.expected() {
            Some(Event::Call(exchange))
                if exchange.call.callee == call.callee && types(&exchange.call) == types(call) =>
            {
                exchange
            }
            _ => return self.fail(wrong(self, after)),
        };
        let Exchange { call: expected, seen, writes, block, result, returned, leaves } =
            &**exchange;
        let mut matcher = Matcher::new(self.before, after, seen, &self.pairs);
        let mut args = expected.args.iter().zip(&call.args);
        if let Some(culprit) = args
            .find_map(|(expected, actual)| matcher.first_difference(&expected.value, &actual.value))
        {
            return self.fail(wrong(self, after).blaming(after, culprit));
        }
        if let Some(clash) = matcher.memory(expected.contract.attrs.memory.other.reads()) {
            return self.fail(self.clash(after, &describe::call(self.before, expected), clash));
        }
        let pairs = matcher.pairs;
        for (address, bytes) in writes {
            let (start, base) = (pairs.get(&window(*address)), seen[&window(*address)].object.base);
            let address = match start {
                Some(start) => start.wrapping_add(address - base),
                None if self.before.is_private(base) => continue,
                None => *address,
            };
            let room = after
                .memory
                .object_at(address)
                .map_or(0, |twin| (twin.base + twin.size).saturating_sub(address));
            let bytes = &bytes[..room.min(bytes.len() as u64) as usize];
            let (slot, offset) = after.memory.locate(address, bytes.len() as u64, true)?;
            after.memory.contents_mut(slot).write_bytes(offset, bytes);
        }
        self.advance(seen, &pairs);
        self.epoch += u64::from(expected.contract.attrs.memory.inaccessible.writes());
        let result = match (block, returned) {
            _ if leaves.is_some() => Vec::new(),
            _ if expected.never_returns => return abort(""),
            (Some(bytes), _) => vec![new_block(after, bytes)?.into()],
            (None, &Some(at)) => vec![Scalar::new(call.args[at].value[0].bits)],
            (None, None) => result.clone(),
        };
        Ok(self.scene.input.answer(*leaves, result))
    }
}

impl World for Replay<'_> {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> Result<()> {
        let text = match self.expected() {
            _ if bytes.is_empty() => return Ok(()),
            Some(Event::Output(expected, text)) if *expected == stream => text,
            _ => {
                return self.fail(
                    self.unexpected(Difference::Output, describe::printing(stream, bytes, 0)),
                );
            }
        };
        let agreeing = text[self.printed..].iter().zip(bytes).take_while(|(a, b)| a == b).count();
        if agreeing < bytes.len() {
            let actual = [&text[..self.printed], bytes].concat();
            let [expected, actual] = [text, &actual]
                .map(|text| describe::printing(stream, text, self.printed + agreeing));
            return self.fail(self.mismatch(Difference::Output, expected, actual));
        }
        self.printed += bytes.len();
        if self.printed == text.len() {
            (self.next, self.printed) = (self.next + 1, 0);
        }
        Ok(())
    }

    fn read(&mut self) -> Result<Option<u8>> {
        let Some(&Event::Input(byte)) = self.expected() else {
            return self.fail(self.unexpected(Difference::Call, describe::READING.into()));
        };
        self.next += 1;
        Ok(byte)
    }

    fn call(&mut self, after: &mut Machine, site: &CallSite, args: &[Scalar]) -> Result<Answer> {
        let contracts = self.contracts;
        let call = OutsideCall::new(after, self, contracts, site, args)?;
        if call.is_event() { self.exchange(after, &call) } else { self.query(after, &call) }
    }

    fn notice(&mut self, after: &Machine, access: Noticed) -> Result<()> {
        if !is_observable(after, self.scene.survey, &self.trace.events[..self.next], &access) {
            return Ok(());
        }
        let wrong = || self.unexpected(Difference::Volatile, describe::access(after, &access));
        let Some(Event::Access(expected)) = self.expected() else { return self.fail(wrong()) };
        let how = |it: &Noticed| (it.writes, it.updates, it.volatile, it.atomic, it.size);
        let both_private =
            self.before.is_private(expected.address) && after.is_private(access.address);
        if how(expected) != how(&access) || !(both_private || expected.address == access.address) {
            return self.fail(wrong());
        }
        if let (Some((_, stored)), Some((_, actual))) = (&expected.value, &access.value) {
            let nothing = Snapshot::default();
            let mut matcher = Matcher::new(self.before, after, &nothing, &self.pairs);
            if let Some(culprit) =
                matcher.first_difference(stored, actual).filter(|_| stored.len() == actual.len())
            {
                return self.fail(wrong().blaming(after, culprit));
            }
        }
        self.next += 1;
        Ok(())
    }
}

impl Counterexample {
    /// The same, with what there is to say of the `culprit`, the scalar of `after` that is wrong.
    fn blaming(mut self, after: &Machine, culprit: Scalar) -> Counterexample {
        if culprit.is_poison() {
            (self.kind, self.poison) =
                (Difference::Poison, Some(after.poison_source(culprit.poison)));
        }
        // All NaNs are spelled alike, and so are all heap blocks, and the tails of long vectors.
        if self.actual == self.expected {
            self.actual += &match culprit.bits {
                _ if culprit.is_poison() => ", but a part that is not shown is poison".into(),
                bits if after.is_private(bits as u64) => ", but of another object".into(),
                bits => format!(", but with the bits {bits:#x} where before has others"),
            };
        }
        self
    }
}
