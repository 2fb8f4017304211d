; Raises 2 to the power of the program's n.
        .module powers
        .extern main.n
        .globl  raise, power
        .eqv    BASE, 0b10

        .data
power:  .word   1

        .text
raise:
again:  LOAD main.n         ; stands for LDA main.n, LDV
        BZE done
        LDA power
        LOAD power
        LDI BASE
        MUL
        STO
        LDA main.n
        LOAD main.n
        LDI 1
        SUB
        STO
        BRR again           ; a relative jump
done:   RET
