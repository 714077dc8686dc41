main.o: main.cu
	nvcc -std=c++14 -Xcompiler -Werror -c $< -o $@
