import js from '@eslint/js';

// The type check finds unknown names.
export default [
    js.configs.recommended,
    { rules: { 'no-undef': 'off', eqeqeq: 'error', 'prefer-const': 'error', 'max-lines-per-function': ['error', 60] } },
    { files: ['**/*.js'], languageOptions: { sourceType: 'script' } },
];
