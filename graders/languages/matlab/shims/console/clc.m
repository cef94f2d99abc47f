function clc(varargin)
end
