/* global document, window */
// The desktop app's window has no print command of its own.
document.querySelector('#print').addEventListener('click', () => window.print());
