import{h,showScreen,t}from"./chunk-IA45LOWC.js";function mount(){showScreen(t("perform.title"),h("main",{class:"page perform"},h("h1",{},t("perform.title"))))}export{mount};
