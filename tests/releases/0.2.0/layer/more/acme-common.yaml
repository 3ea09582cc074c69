headers: common.h
