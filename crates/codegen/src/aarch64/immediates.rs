//! Which numbers fit in an instruction.

use whittle_ir::Machine;

/// For `add`, `sub` and `cmp`: 12 bits, perhaps shifted up by 12.
pub fn is_addend(number: i64) -> bool {
    number & !0xfff == 0 || number & !0xfff_000 == 0
}

/// For `and`, `orr` and `eor` on `size` bytes: a repeated pattern that is one run of ones, rotated.
pub fn is_mask(number: i64, size: u8) -> bool {
    let bits = if size == 8 { number as u64 } else { u64::from(number as u32) * 0x1_0000_0001 };
    let period = (1..=6).map(|power| 1 << power).find(|&by| bits.rotate_left(by) == bits);
    let edges = (bits ^ bits.rotate_left(1)).count_ones();
    period.is_some_and(|period| edges == 2 * 64 / period)
}

/// For a load or a store of `size` bytes: a small offset, or up to 4,095 times the size.
pub fn is_offset(offset: i64, size: u8) -> bool {
    Machine::AArch64.is_free_address(size.into(), 0, offset)
}

/// For `fmov`: a sign, four bits after the point, and an exponent from -3 to 4.
pub fn is_short_float(number: f64) -> bool {
    number.to_bits() << 16 == 0 && (0.125..32.0).contains(&number.abs())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mask_is_a_rotated_run_of_ones_repeated() {
        for mask in [1, 0xff00, -2, i64::MIN + 1, 0x5555_5555_5555_5555, 0x00f0_00f0_00f0_00f0] {
            assert!(is_mask(mask, 8), "{mask:#x}");
        }
        for other in [0, -1, 5, 0x00f0_00f0, 0x0505_0505_0505_0505] {
            assert!(!is_mask(other, 8), "{other:#x}");
        }
        assert!(is_mask(0x00f0_00f0, 4) && !is_mask(0xffff_ffff, 4) && is_mask(-256, 4));
    }
}
