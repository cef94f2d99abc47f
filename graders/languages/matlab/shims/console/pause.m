function pause(varargin)
end
