import './lib/no-eval';
import '@fontsource-variable/bitter/index.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/layout.css';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import App from './App.vue';

createApp(App).use(createPinia()).mount('#app');
