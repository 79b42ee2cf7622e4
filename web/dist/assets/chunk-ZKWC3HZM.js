import{bb as e}from"./chunk-AHYP3R2S.js";import{j as t}from"./chunk-AQQVLZCC.js";function n({tag:a}){return t("span",{class:e("tag",a.tone&&`tag--${a.tone}`),children:a.text})}export{n as a};
