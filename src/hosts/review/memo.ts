/** Makes a function that remembers what `make` gave for a key. It forgets everything once it holds `limit` keys. */
export function memo<T>(limit: number): (key: string, make: () => T) => T {
  const values = new Map<string, T>();
  return (key, make) => {
    if (values.has(key)) return values.get(key) as T;
    if (values.size >= limit) values.clear();
    const value = make();
    values.set(key, value);
    return value;
  };
}
