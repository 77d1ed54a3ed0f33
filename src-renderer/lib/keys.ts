import { onBeforeUnmount, onMounted } from 'vue';

/** `F2`, `Shift+F2`, `Ctrl+z`. Letters go by what is printed on the key, wherever the layout puts it. */
function chordOf(event: KeyboardEvent): string {
  const latin = /^Key(.)$/.exec(event.code)?.[1];
  const key =
    event.key.length > 1
      ? event.key
      : (/^[ -~]$/.test(event.key) ? event.key : (latin ?? event.key)).toLowerCase();
  return [(event.ctrlKey || event.metaKey) && 'Ctrl', event.altKey && 'Alt', event.shiftKey && 'Shift', key]
    .filter(Boolean)
    .join('+');
}

/** Shortcuts that hold while the calling component is shown and no dialog is open. One that returns false lets the key through. */
export function useKeys(shortcuts: Record<string, (event: KeyboardEvent) => unknown>): void {
  const listen = (event: KeyboardEvent): void => {
    // A browser's autofill sends key events with no key.
    const shortcut = event.key ? shortcuts[chordOf(event)] : undefined;
    if (shortcut && !document.querySelector('dialog[open]') && shortcut(event) !== false)
      event.preventDefault();
  };
  onMounted(() => window.addEventListener('keydown', listen));
  onBeforeUnmount(() => window.removeEventListener('keydown', listen));
}
