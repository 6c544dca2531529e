//! Gives every section and symbol of a program an address, and puts its data in memory.

use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use whittle_interp::foreign::Memory;
use whittle_interp::libc::{self, Result};

use crate::Program;
use crate::assemble::{Definition, Fixup, Origin};
use crate::isa::{Inst, Operand, put};
use crate::routine::Routine;

/// Instructions have no bytes. Their addresses are this far apart, and lie just before the data.
const STRIDE: u64 = 16;

#[derive(Default)]
pub(crate) struct Image {
    pub code: Rc<[Inst]>,
    pub origins: Vec<Origin>,
    code_start: u64,
    pub read_only: Range<u64>,
    /// What is at each address that can be called, and is not that of an instruction.
    pub routines: FxHashMap<u64, Routine>,
    /// The address of each symbol that is not an alias.
    addresses: Vec<u64>,
    pub constructors: Vec<u64>,
    pub destructors: Vec<u64>,
}

impl Image {
    /// `placed` gives the address that a symbol is to have, if it has an object in `memory`
    /// already. A variable is copied there.
    pub fn new(
        program: &Program,
        memory: &mut Memory,
        placed: &dyn Fn(usize) -> Option<u64>,
    ) -> Result<Image> {
        let Program { sections, symbols, fixups, .. } = program;
        let (mut image, mut code, mut data) = (Image::default(), Vec::new(), Vec::new());
        let (mut starts, mut read_only) = (vec![0; sections.len()], 0);
        for writable in [false, true] {
            read_only = data.len() as u64;
            let chosen =
                sections.iter().zip(&mut starts).filter(|pair| pair.0.writable == writable);
            for (section, start) in chosen {
                // As little aligned as it asks to be, so that code which assumes more is caught.
                let step = if section.bytes.is_empty() { 1 } else { section.align };
                data.resize((data.len() + step).next_multiple_of(2 * step) - step, 0);
                *start = if section.executable { code.len() } else { data.len() };
                code.extend(&section.code);
                image.origins.extend(&section.origins);
                data.extend(&section.bytes);
            }
        }
        let base = memory.reserve("the program's data", data.len() as u64, 1 << 25)?;
        image.code_start = base - STRIDE * (code.len() + symbols.len()) as u64;
        image.read_only = base..base + read_only;

        // Where each symbol is in the program itself, whatever `placed` says.
        let mut homes = Vec::new();
        let mut undefined = FxHashMap::default();
        for (id, symbol) in symbols.iter().enumerate() {
            let (home, routine) = match symbol.definition {
                Some(Definition::At(section, offset)) if sections[section].executable => {
                    let index = starts[section] + offset;
                    (image.address_of(index), Some(Routine::Code(index)))
                }
                Some(Definition::At(section, offset)) => {
                    (base + (starts[section] + offset) as u64, None)
                }
                None if program.resolve(id).0 == id => {
                    let routine = Routine::named(&symbol.name);
                    let home = match libc::variable(&symbol.name) {
                        Some(value) => {
                            let address = memory.reserve("a variable of the C library", 8, 8)?;
                            memory.initialize(address, &value.to_le_bytes());
                            address
                        }
                        None if symbol.weak && matches!(routine, Routine::Unknown(_)) => 0,
                        None => image.address_of(code.len() + id),
                    };
                    (*undefined.entry(&symbol.name).or_insert(home), Some(routine))
                }
                _ => (0, None),
            };
            let address = placed(id).unwrap_or(home);
            if address != 0 && (address != home || symbol.definition.is_none()) {
                image.routines.extend(routine.map(|routine| (address, routine)));
            }
            homes.push(home);
            image.addresses.push(address);
        }

        for &Fixup { section, offset, size, plus, minus, number, .. } in fixups {
            let home = |symbol| {
                let (symbol, distance) = program.resolve(symbol);
                homes[symbol].wrapping_add_signed(distance)
            };
            // Only homes are near enough to each other for a distance to fit in 32 bits.
            let value = match minus {
                Some(minus) => home(plus).wrapping_sub(home(minus)),
                None => image.symbol(program, plus),
            };
            let (value, at) = (value.wrapping_add_signed(number), starts[section] + offset);
            if size > 0 {
                put(&mut data[at..at + size], value);
                continue;
            }
            let target = program.resolve(plus).0;
            let is_local = !symbols[target].global && symbols[target].definition.is_some();
            let index = home(plus).wrapping_add_signed(number).wrapping_sub(image.code_start);
            let index = Some((index / STRIDE) as usize).filter(|&index| index < code.len());
            let Inst { operands, .. }: &mut Inst = &mut code[at];
            for operand in operands {
                match operand {
                    Operand::Mem(address) => address.offset = value as i64,
                    Operand::Label(_) => {
                        let label = index.filter(|_| is_local && number == 0).map(Operand::Label);
                        *operand = label.unwrap_or(Operand::Imm(value as i64));
                    }
                    _ => {}
                }
            }
        }

        memory.initialize(base, &data);
        for (&home, &address) in homes.iter().zip(&image.addresses) {
            let offset = home.checked_sub(base).filter(|_| home != address);
            if let Some(bytes) = offset.and_then(|offset| data.get(offset as usize..)) {
                memory.initialize(address, bytes);
            }
        }
        let listed = |family: &str| {
            let mut tables: Vec<_> = sections.iter().zip(&starts).collect();
            tables.retain(|(section, _)| section.name.starts_with(family) && !section.executable);
            // By the priority in the name; those without one come last.
            tables.sort_by_key(|(section, _)| {
                section.name.rsplit('.').next().and_then(|end| end.parse().ok()).unwrap_or(u32::MAX)
            });
            let bytes = tables.iter().map(|&(section, &at)| &data[at..at + section.bytes.len()]);
            bytes.flat_map(|table| table.chunks(8).map(crate::isa::get)).collect()
        };
        (image.constructors, image.destructors) = (listed(".init_array"), listed(".fini_array"));
        Ok(Image { code: code.into(), ..image })
    }

    /// The address of a symbol.
    pub fn symbol(&self, program: &Program, symbol: usize) -> u64 {
        let (symbol, distance) = program.resolve(symbol);
        self.addresses[symbol].wrapping_add_signed(distance)
    }

    pub fn address_of(&self, instruction: usize) -> u64 {
        self.code_start + STRIDE * instruction as u64
    }

    #[inline]
    pub fn instruction_at(&self, address: u64) -> Option<usize> {
        let offset = address.wrapping_sub(self.code_start);
        let is_there = offset.is_multiple_of(STRIDE) && offset / STRIDE < self.code.len() as u64;
        is_there.then_some((offset / STRIDE) as usize)
    }
}
