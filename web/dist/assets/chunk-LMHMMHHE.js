import{$a as e}from"./chunk-RLYEA7C4.js";import{j as t}from"./chunk-AQQVLZCC.js";function n({tag:a}){return t("span",{class:e("tag",a.tone&&`tag--${a.tone}`),children:a.text})}export{n as a};
