//! Following the address of an object to all that uses it.

use whittle_pass::*;

/// Each instruction that uses `object` or a `getelementptr` of it, with the pointer that it uses.
/// `users` are those of the object itself. It is `None` if there are more than `most`.
pub fn uses_of_object(
    f: &Function,
    object: Value,
    users: Vec<Inst>,
    most: usize,
) -> Option<Vec<(Inst, Value)>> {
    let mut uses: Vec<(Inst, Value)> = users.into_iter().map(|user| (user, object)).collect();
    for next in 0..=most {
        let Some(&(user, _)) = uses.get(next) else { return Some(uses) };
        if let Op::Gep(_) = f[user] {
            uses.extend(f.users(user).into_iter().map(|further| (further, user.into())));
        }
    }
    None
}
