import{h,showScreen,t}from"./chunk-ND47PW7A.js";function mount(){showScreen(t("phone.title"),h("main",{class:"page phone"},h("h1",{},t("phone.title"))))}export{mount};
