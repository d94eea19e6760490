//! Numbers with a float's precision and no limit of range. A large board has 10^100,000 layouts.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul};

/// 2^256.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

/// `digits × BASE^scale`, never negative. Nothing above zero is ever rounded to zero, so a zero
/// always means "impossible".
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub(in crate::solver) struct Wide {
    scale: i32,
    /// Zero, or from 1 up to `BASE`.
    digits: f64,
}

impl Wide {
    pub(in crate::solver) const ZERO: Self = Self { scale: i32::MIN / 2, digits: 0.0 };
    pub(in crate::solver) const ONE: Self = Self { scale: 0, digits: 1.0 };

    pub(in crate::solver) fn new(value: f64) -> Self {
        Self::scaled(value, 0)
    }

    /// The ways to choose `k` of `n`.
    pub(super) fn choose(n: u32, k: u32) -> Self {
        (0..k.min(n - k))
            .fold(Self::ONE, |ways, taken| ways * (f64::from(n - taken) / f64::from(taken + 1)))
    }

    pub(super) fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    /// `self / whole` as a plain float.
    pub(in crate::solver) fn share_of(self, whole: Self) -> f64 {
        let steps = (self.scale - whole.scale).clamp(-6, 6);
        let factor = if steps < 0 { 1.0 / BASE } else { BASE };
        (0..steps.abs()).fold(self.digits / whole.digits, |share, _| share * factor)
    }

    fn scaled(mut digits: f64, mut scale: i32) -> Self {
        if digits == 0.0 {
            return Self::ZERO;
        }
        while digits >= BASE {
            (digits, scale) = (digits / BASE, scale + 1);
        }
        while digits < 1.0 {
            (digits, scale) = (digits * BASE, scale - 1);
        }
        Self { scale, digits }
    }
}

impl Add for Wide {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (large, small) = if self.scale >= other.scale { (self, other) } else { (other, self) };
        match large.scale - small.scale {
            0 => Self::scaled(large.digits + small.digits, large.scale),
            1 => Self::scaled(large.digits + small.digits / BASE, large.scale),
            _ => large,
        }
    }
}

impl AddAssign for Wide {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::scaled(self.digits * other.digits, self.scale + other.scale)
    }
}

/// For a factor well within a float's range.
impl Mul<f64> for Wide {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::scaled(self.digits * factor, self.scale)
    }
}

impl Sum for Wide {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}
