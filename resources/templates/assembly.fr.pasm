        .module NAME
        .globl  saluer          ; les autres fichiers ne voient que ce qui est nommé ici

        .text
saluer: LDI 42
        PRN
        RET
