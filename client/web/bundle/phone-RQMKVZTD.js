import{h,showScreen,t}from"./chunk-5GUCNNWH.js";function mount(){showScreen(t("phone.title"),h("main",{class:"page phone"},h("h1",{},t("phone.title"))))}export{mount};
