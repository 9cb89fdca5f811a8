//! Combines the multipliers of several boons, curses, affixes, statuses or oaths into one.

/// The largest combined multiplier.
const MAX_MULTIPLIER: f32 = 1e3;
/// The smallest combined multiplier other than 0, so that only a factor of 0 gives 0.
const MIN_MULTIPLIER: f32 = 1e-6;
/// The running product stays within this factor of 1, far from overflow and underflow.
const WORKING_RANGE: f32 = 1e30;

/// The product of `factors`, clamped. Each factor is validated, but there can be any number of them.
pub fn combined_multiplier(factors: impl IntoIterator<Item = f32>) -> f32 {
    let mut product = 1.0_f32;
    for factor in factors {
        if factor == 0.0 {
            return 0.0;
        }
        product = (product * factor).clamp(1.0 / WORKING_RANGE, WORKING_RANGE);
    }
    product.clamp(MIN_MULTIPLIER, MAX_MULTIPLIER)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ordinary_product_is_exact() {
        assert_eq!(combined_multiplier([]), 1.0);
        assert_eq!(combined_multiplier([1.15, 0.85, 3.0]), 1.15 * 0.85 * 3.0);
        assert_eq!(combined_multiplier([10.0, 10.0, 10.0, 8.0, 0.0625]), 500.0);
    }

    #[test]
    fn any_number_of_factors_stays_within_the_limits() {
        assert_eq!(combined_multiplier([10.0; 100]), MAX_MULTIPLIER);
        assert_eq!(combined_multiplier([0.05; 100]), MIN_MULTIPLIER);
        assert_eq!(
            combined_multiplier([10.0; 100].into_iter().chain([0.0])),
            0.0
        );
    }
}
