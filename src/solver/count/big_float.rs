//! Numbers with a float's precision and no limit of range. A large board has 10^100,000 layouts.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul};

/// 2^256.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

/// `mantissa × BASE^exponent`, never negative. Nothing above zero is ever rounded to zero, so a zero
/// always means "impossible".
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub(in crate::solver) struct BigFloat {
    exponent: i32,
    /// Zero, or from 1 up to `BASE`.
    mantissa: f64,
}

impl BigFloat {
    pub(in crate::solver) const ZERO: Self = Self { exponent: i32::MIN / 2, mantissa: 0.0 };
    pub(in crate::solver) const ONE: Self = Self { exponent: 0, mantissa: 1.0 };

    pub(in crate::solver) fn new(value: f64) -> Self {
        Self::normalized(value, 0)
    }

    /// The ways to choose `k` of `n`.
    pub(in crate::solver) fn choose(n: u32, k: u32) -> Self {
        (0..k.min(n - k))
            .fold(Self::ONE, |ways, taken| ways * (f64::from(n - taken) / f64::from(taken + 1)))
    }

    pub(in crate::solver) fn is_zero(self) -> bool {
        self.mantissa == 0.0
    }

    /// `self / whole` as a plain float.
    pub(in crate::solver) fn divided_by(self, whole: Self) -> f64 {
        let steps = (self.exponent - whole.exponent).clamp(-6, 6);
        let factor = if steps < 0 { 1.0 / BASE } else { BASE };
        (0..steps.abs()).fold(self.mantissa / whole.mantissa, |share, _| share * factor)
    }

    fn normalized(mut mantissa: f64, mut exponent: i32) -> Self {
        if mantissa == 0.0 {
            return Self::ZERO;
        }
        while mantissa >= BASE {
            mantissa /= BASE;
            exponent += 1;
        }
        while mantissa < 1.0 {
            mantissa *= BASE;
            exponent -= 1;
        }
        Self { exponent, mantissa }
    }
}

impl Add for BigFloat {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (large, small) =
            if self.exponent >= other.exponent { (self, other) } else { (other, self) };
        match large.exponent - small.exponent {
            0 => Self::normalized(large.mantissa + small.mantissa, large.exponent),
            1 => Self::normalized(large.mantissa + small.mantissa / BASE, large.exponent),
            _ => large,
        }
    }
}

impl AddAssign for BigFloat {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for BigFloat {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::normalized(self.mantissa * other.mantissa, self.exponent + other.exponent)
    }
}

/// For a factor well within a float's range.
impl Mul<f64> for BigFloat {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::normalized(self.mantissa * factor, self.exponent)
    }
}

impl Sum for BigFloat {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}
