        .module NAME
        .globl  greet           ; other files can use only what is named here

        .text
greet:  LDI 42
        PRN
        RET
