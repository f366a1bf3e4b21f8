# ../instrument.ts calls this between the program's instructions, so it must change no register and
# no flag. It builds the `struct probe` of recorder.h, and takes the caller's part of it off again.
	.set	CALLERS_PART, 8 + 8 + 128

	.text
	.globl	nemo_probe
	.type	nemo_probe, @function
nemo_probe:
	pushq	%rcx
	movq	is_watching(%rip), %rcx
	jrcxz	.Lreturn		# The one test that leaves the flags alone.
	jmp	.Lwatch
.Lreturn:
	popq	%rcx
	ret	$CALLERS_PART

.Lwatch:
	pushfq
	.irp	name, rax, rdx, rsi, rdi, r8, r9, r10, r11, rbp
	pushq	%\name
	.endr
	subq	$256, %rsp
	.irp	index, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
	movups	%xmm\index, 16 * \index(%rsp)
	.endr

	movq	%rsp, %rbp
	movq	%rsp, %rdi
	andq	$-16, %rsp
	call	on_probe
	movq	%rbp, %rsp

	.irp	index, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
	movups	16 * \index(%rsp), %xmm\index
	.endr
	addq	$256, %rsp
	.irp	name, rbp, r11, r10, r9, r8, rdi, rsi, rdx, rax
	popq	%\name
	.endr
	popfq
	jmp	.Lreturn

	.section	.note.GNU-stack, "", @progbits
