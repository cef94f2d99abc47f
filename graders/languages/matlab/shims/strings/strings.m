function blank = strings(varargin)
  blank = string(repmat({''}, size(zeros(varargin{:}))));
end
