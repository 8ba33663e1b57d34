//! One sorting routine for all of the app's lists.

use std::cmp::Ordering;

/// As the standard `sort_by_cached_key`, of which each use adds 1.3 KB to the browser's download.
pub fn sort_by_key<T, K: Ord>(items: &mut Vec<T>, key: impl FnMut(&T) -> K) {
    let keys: Vec<K> = items.iter().map(key).collect();
    let order = sorted_places(keys.len(), &|first, second| keys[first].cmp(&keys[second]));
    let mut unsorted: Vec<Option<T>> = items.drain(..).map(Some).collect();
    items.extend(order.into_iter().filter_map(|place| unsorted[place].take()));
}

#[inline(never)]
fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_by(|&first, &second| compare(first, second));
    places
}

#[test]
fn equal_keys_keep_their_order() {
    let mut words = vec!["three", "one", "seven", "two", "four"];
    sort_by_key(&mut words, |word| word.len());
    assert_eq!(words, ["one", "two", "four", "three", "seven"]);
}
